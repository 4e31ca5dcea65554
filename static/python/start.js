/** A worker that is already loading Python. It says nothing until it is sent a port to speak through. */
export function startWorker() {
  const worker = new Worker(site.worker, { type: "module" });
  worker.postMessage({ runtime: site.python, base: new URL(".", location.href).href });
  return worker;
}
