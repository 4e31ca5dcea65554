/**
 * A worker that loads Python once `clear` settles. It says nothing until it is sent a port to speak through.
 * @param {Promise<unknown>} [clear]
 */
export async function startWorker(clear) {
  // Made at once: a worker cannot be born while the page's own thread is busy, but it can be told to begin.
  const worker = new Worker(site.worker, { type: "module" });
  const state = { worker, broken: false };
  worker.addEventListener("error", () => Object.assign(state, { broken: true }));
  await clear;
  worker.postMessage({ runtime: site.python, base: new URL(".", location.href).href });
  return state;
}
