/** What a worker needs to know of the page in order to start Python. */
export const surroundings = () => ({
  runtime: site.python,
  base: new URL(".", location.href).href,
  touchPoints: navigator.maxTouchPoints,
});

/**
 * A worker that is already loading Python. It says nothing until it is sent a port to speak through.
 * @param {string} [lab] The lab that it will run first, if that is known.
 * @param {string} [after] A download that the worker lets finish before it begins its own.
 */
export function startWorker(lab, after) {
  const worker = new Worker(site.worker, { type: "module" });
  const state = { worker, broken: false };
  worker.addEventListener("error", () => Object.assign(state, { broken: true }));
  worker.postMessage({ ...surroundings(), after, labsWanted: lab !== site.python.frontLab });
  return state;
}
