// Starts the trimmed Python. It runs inside a worker.
import { parseTar } from "nanotar";
import { loadPyodide } from "pyodide";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/** @param {string} address */
async function unpacked(address) {
  const { body } = await fetch(address);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} address */
const filesIn = async (address) => parseTar(await (await unpacked(address)).arrayBuffer());

/**
 * @param {Pyodide} python
 * @param {import("nanotar").ParsedTarFileItem[]} files
 */
function install(python, files) {
  for (const folder of new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")))) {
    python.FS.mkdirTree(`/${folder}`);
  }
  for (const { name, data } of files) python.FS.writeFile(`/${name}`, data ?? "", { canOwn: true });
}

/**
 * Pyodide fetches its own files, reports no progress, and waits for ever if one fails, so watch `fetch` itself.
 * @param {(bytes: number) => void} arrived
 * @param {(error: unknown) => void} failed
 */
function watchDownloads(arrived, failed) {
  const plainFetch = fetch;
  /** @param {Parameters<typeof fetch>} request */
  const watched = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    // A clone, since the browser keeps compiled WebAssembly only for an untouched response.
    const counter = new WritableStream({ write: (chunk) => arrived(chunk.length) });
    if (!response.url.startsWith("blob:")) response.clone().body?.pipeTo(counter).catch(failed);
    return response;
  };
  globalThis.fetch = (...request) => {
    const response = watched(...request);
    response.catch(failed);
    return response;
  };
  return () => {
    globalThis.fetch = plainFetch;
  };
}

/**
 * @param {import("../types.js").Runtime} runtime
 * @param {string} base The site's address.
 * @param {(share: number) => void} progress
 * @returns {Promise<{python: Pyodide, loadRest: () => Promise<void>}>}
 */
export function startPython({ folder, info, packs, bytes }, base, progress) {
  return new Promise((resolve, reject) => {
    let received = 0;
    const stopWatching = watchDownloads((size) => {
      received += size;
      progress(Math.min(received / bytes, 1));
    }, reject);

    const start = async () => {
      const [module, stdlib] = await Promise.all([
        import(`${base}${folder}pyodide.asm.mjs`),
        unpacked(base + packs.stdlib).then((response) => response.blob()),
      ]);
      const stdLibURL = URL.createObjectURL(stdlib);
      const [python, ...archives] = await Promise.all([
        loadPyodide({
          indexURL: base + folder,
          createPyodideModule: module.default,
          lockFileContents: { info, packages: {} },
          stdLibURL,
        }),
        filesIn(base + packs.numpy),
        filesIn(base + packs.code),
      ]);
      stopWatching();
      URL.revokeObjectURL(stdLibURL);
      install(python, archives.flat());

      const loadRest = async () => {
        install(
          python,
          (await Promise.all([filesIn(base + packs.rest), filesIn(base + packs.source)])).flat(),
        );
        python.runPython("import importlib; importlib.invalidate_caches()");
      };
      return { python, loadRest };
    };
    start().then(resolve, reject);
  });
}
