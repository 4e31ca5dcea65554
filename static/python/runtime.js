// Starts the trimmed Python, inside a worker. tools/wasm/ makes the packs.
import { parseTar } from "nanotar";
import { loadPyodide } from "pyodide";
import { download, watchDownloads } from "./downloads.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {{python: Pyodide, loadLabs: () => Promise<void>, loadRest: () => Promise<void>}} Started
 */

// The decompressor itself, since its package would import more than it is worth. A pack cut short has no end.
const UNPACK = `
def unpack(pack):
    from _zstd import ZstdDecompressor
    decompressor = ZstdDecompressor()
    content = decompressor.decompress(pack.to_bytes())
    assert decompressor.eof, "A download was cut short."
    return content
unpack`;

/**
 * @param {Pyodide} python
 * @param {ArrayBuffer} pack
 */
function install(python, pack) {
  const unpack = python.runPython(UNPACK, { globals: python.toPy({}) });
  const archive = unpack(pack);
  const files = parseTar(archive.toJs());
  archive.destroy();
  for (const folder of new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")))) {
    python.FS.mkdirTree(`/${folder}`);
  }
  for (const { name, data } of files) python.FS.writeFile(`/${name}`, data ?? "", { canOwn: true });
}

/** @param {string} address */
async function gunzipped(address) {
  const { body } = await fetch(address);
  // Read to the end, so that a damaged file fails here and not inside Pyodide.
  return new Response(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * @param {import("../types.js").Runtime} runtime
 * @param {string} base The site's address.
 * @param {(share: number) => void} progress
 * @returns {Promise<Started>}
 */
export function startPython({ folder, info, packs, bytes }, base, progress) {
  /** @param {keyof typeof packs} name */
  const pack = (name) => download(base + packs[name]);

  return new Promise((resolve, reject) => {
    let received = 0;
    const downloads = watchDownloads((size) => {
      received += size;
      progress(Math.min(received / bytes, 1));
    }, reject);

    const start = async () => {
      const [wasm, stdLibURL] = [`${base}${folder}pyodide.asm.wasm`, base + packs.stdlib];
      downloads.prepare(wasm, fetch(wasm));
      downloads.prepare(stdLibURL, gunzipped(stdLibURL));
      const glue = import(`${base}${folder}pyodide.asm.mjs`);
      // The interpreter has the line first, so that it starts up while numpy is still on its way.
      const early = downloads.lineIsFree().then(() => Promise.all([pack("numpy"), pack("code")]));
      const [python, archives] = await Promise.all([
        loadPyodide({
          indexURL: base + folder,
          createPyodideModule: async (settings) => (await glue).default(settings),
          lockFileContents: { info, packages: {} },
          stdLibURL,
        }),
        early,
      ]);
      downloads.stop();
      // The other labs' code travels while numpy is imported.
      const labs = pack("labs");
      labs.catch(() => {});
      for (const archive of archives) install(python, archive);

      /** @param {Promise<ArrayBuffer>[]} more */
      const add = async (...more) => {
        for (const archive of await Promise.all(more)) install(python, archive);
        python.runPython("import importlib; importlib.invalidate_caches()");
      };
      const labsPack = () => labs.catch(() => pack("labs"));
      const loadRest = async () => {
        await add(labsPack(), pack("rest"), pack("source"));
        python.runPython("import importlib, numpy.random; importlib.reload(numpy.random); None");
      };
      return { python, loadLabs: () => add(labsPack()), loadRest };
    };
    start().then(resolve, reject);
  });
}
