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
 * Pyodide fetches its own files, reports no progress, and waits for ever if one fails. So `fetch` is
 * replaced until it has started, by one that counts bytes, reports failures and serves the unpacked library.
 * @param {(bytes: number) => void} arrived
 * @param {(error: unknown) => void} failed
 */
function watchDownloads(arrived, failed) {
  const plainFetch = fetch;
  /** @type {Map<string, Promise<Response>>} */
  const prepared = new Map();
  /** @type {Promise<unknown>[]} */
  const finishing = [];
  /** @param {string} address */
  const watched = async (address) => {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
    return response;
  };
  globalThis.fetch = (address) => {
    const known = prepared.get(String(address));
    if (known) return known;
    const response = watched(String(address));
    // A clone, since the browser keeps compiled WebAssembly only for an untouched response.
    const counter = new WritableStream({ write: (chunk) => arrived(chunk.length) });
    finishing.push(response.then((whole) => whole.clone().body?.pipeTo(counter)).catch(failed));
    return response;
  };
  return { prepared, finishing, stop: () => Object.assign(globalThis, { fetch: plainFetch }) };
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
    const downloads = watchDownloads((size) => {
      received += size;
      progress(Math.min(received / bytes, 1));
    }, reject);

    const start = async () => {
      const [wasm, stdLibURL] = [`${base}${folder}pyodide.asm.wasm`, base + packs.stdlib];
      downloads.prepared.set(wasm, fetch(wasm));
      const stdlib = unpacked(stdLibURL).then(async (response) => new Response(await response.arrayBuffer()));
      downloads.prepared.set(stdLibURL, stdlib);
      stdlib.catch(reject);
      // Pyodide only logs a module that does not compile.
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (...parts) => {
        const instance = instantiateStreaming(...parts);
        instance.catch(reject);
        return instance;
      };
      const glue = import(`${base}${folder}pyodide.asm.mjs`);
      // The interpreter has the line first, so that it starts up while numpy is still on its way.
      const archives = Promise.all(downloads.finishing).then(() =>
        Promise.all([packs.numpy, packs.code].map((pack) => filesIn(base + pack))),
      );
      const [python, files] = await Promise.all([
        loadPyodide({
          indexURL: base + folder,
          createPyodideModule: async (settings) => (await glue).default(settings),
          lockFileContents: { info, packages: {} },
          stdLibURL,
        }),
        archives,
      ]);
      downloads.stop();
      install(python, files.flat());

      const loadRest = async () => {
        const rest = await Promise.all([packs.rest, packs.source].map((pack) => filesIn(base + pack)));
        install(python, rest.flat());
        python.runPython("import importlib; importlib.invalidate_caches()");
      };
      return { python, loadRest };
    };
    start().then(resolve, reject);
  });
}
