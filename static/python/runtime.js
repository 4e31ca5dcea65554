// Starts the trimmed Python, inside a worker. tools/wasm/ makes the packs.
import { parseTar } from "nanotar";
import { asWasm, beginDownload, download, gunzipped, supplyPyodide, unlessStalled } from "./downloads.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {ReturnType<typeof import("./start.js").surroundings> & {labsWanted?: boolean}} Surroundings
 * @typedef {(share: number) => void} Progress
 * @typedef {{python: Pyodide, loadLabs: () => Promise<void>, loadRest: () => Promise<void>}} Started
 */

const CHUNK = 1 << 18;

/**
 * Decompress with Python's own Zstandard, a chunk at a time so that its memory need not grow.
 * @param {Pyodide} python
 * @param {ArrayBuffer} pack
 */
function unpack(python, pack) {
  const zstd = python.pyimport("_zstd");
  const [decompressor, compressed] = [zstd.ZstdDecompressor(), python.toPy(pack)];
  const nothing = python.toPy(new Uint8Array());
  const content = new Uint8Array(zstd.get_frame_info(compressed)[0]);
  for (let filled = 0; !decompressor.eof; ) {
    const chunk = decompressor.decompress(filled ? nothing : compressed, CHUNK);
    const view = chunk.getBuffer();
    if (!view.data.length && !decompressor.eof) throw new Error("A download was cut short.");
    content.set(view.data, filled);
    filled += view.data.length;
    view.release();
    chunk.destroy();
  }
  for (const proxy of [decompressor, compressed, nothing]) proxy.destroy();
  return content;
}

/**
 * @param {Pyodide} python
 * @param {ArrayBuffer | Uint8Array} tar
 */
function install(python, tar) {
  const files = parseTar(tar);
  for (const folder of new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")))) {
    python.FS.mkdirTree(`/${folder}`);
  }
  for (const { name, data } of files) python.FS.writeFile(`/${name}`, data ?? "", { canOwn: true });
}

/**
 * A step that is done once, but tried again after a failure.
 * @param {() => Promise<void>} step
 */
function untilDone(step) {
  /** @type {Promise<void> | undefined} */
  let attempt;
  return () => {
    attempt ??= step().catch((error) => {
      attempt = undefined;
      throw error;
    });
    return attempt;
  };
}

/**
 * The archives that Python starts without.
 * @param {Pyodide} python
 * @param {Surroundings} surroundings
 * @param {Progress} progress
 */
function laterArchives(python, { runtime: { packs }, base, labsWanted }, progress) {
  /** @param {string} address */
  const pack = (address) => download(base + address, (_, share) => progress(share));
  /** @param {ArrayBuffer} archive */
  const add = (archive) => {
    install(python, unpack(python, archive));
    // Not importlib.invalidate_caches, which itself imports a module of the last archive.
    python.runPython(
      "import sys, zipimport; sys.path_importer_cache.clear(); zipimport._zip_directory_cache.clear()",
    );
  };

  // Where the other labs' code will be wanted at once, it travels while numpy is imported.
  const onItsWay = labsWanted ? [pack(packs.labs)] : [];
  onItsWay[0]?.catch(() => onItsWay.pop());
  const loadLabs = untilDone(async () => add(await (onItsWay.pop() ?? pack(packs.labs))));
  const loadRest = untilDone(async () => {
    progress(0);
    const [rest, source] = await Promise.all([pack(packs.rest), gunzipped(base + packs.source), loadLabs()]);
    add(rest);
    install(python, source);
  });
  return { loadLabs, loadRest };
}

/**
 * @param {Surroundings} surroundings
 * @param {Progress} progress Of what Python needs in order to start.
 * @param {Progress} laterProgress Of each later archive.
 * @returns {Promise<Started>}
 */
export function startPython(surroundings, progress = () => {}, laterProgress = () => {}) {
  const { runtime, base, touchPoints } = surroundings;
  const { folder, info, packs, bytes } = runtime;
  // Pyodide avoids WebAssembly's garbage collection on iOS, where version 18 crashes on it. It tells an iPad
  // from a Mac by this number, which a worker lacks, and it looks as soon as it is imported.
  Object.assign(navigator, { maxTouchPoints: touchPoints });
  let received = 0;
  /** @param {number} size */
  const arrived = (size) => {
    received += size;
    progress(Math.min(received / bytes, 1));
  };
  /** @param {string} address */
  const pack = (address) => download(base + address, arrived);

  return new Promise((resolve, reject) => {
    const start = async () => {
      const [wasmURL, stdLibURL] = [`${base}${folder}pyodide.asm.wasm`, base + packs.stdlib];
      const [wasm, stdlib] = [beginDownload(wasmURL, arrived), gunzipped(stdLibURL, arrived)];
      const stopSupplying = supplyPyodide(
        {
          [wasmURL]: wasm.response.then(asWasm),
          [stdLibURL]: stdlib.then((zip) => new Response(zip)),
        },
        reject,
      );
      const glue = unlessStalled(import(`${base}${folder}pyodide.asm.js`));
      // The interpreter has the line first, so that it starts up while numpy is still on its way.
      const early = Promise.all([wasm.complete, stdlib]).then(() =>
        Promise.all([pack(packs.numpy), pack(packs.code)]),
      );
      const { loadPyodide } = await import("pyodide");
      const [python, archives] = await Promise.all([
        loadPyodide({
          indexURL: base + folder,
          createPyodideModule: async (settings) => (await glue).default(settings),
          lockFileContents: { info, packages: {} },
          stdLibURL,
        }),
        early,
        glue,
      ]);
      stopSupplying();
      const loaders = laterArchives(python, surroundings, laterProgress);
      for (const archive of archives) install(python, unpack(python, archive));
      return { python, ...loaders };
    };
    start().then(resolve, reject);
  });
}
