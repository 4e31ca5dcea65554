// node tools/bundle.js OUT bundles the shell into OUT/assets, and prints what the page must link to.
import { basename } from "node:path";
import { build } from "esbuild";

const out = process.argv[2];
/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

const { metafile } = await build({
  ...common,
  entryPoints: ["static/main.js", "static/styles/site.css"],
  outdir: `${out}/assets`,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  format: "esm",
  splitting: true,
  metafile: true,
  loader: { ".woff2": "file" },
  external: ["node:*", "ws"],
});
// In one file, since a worker's imports would each wait for the page's busy thread.
const worker = await build({
  ...common,
  entryPoints: ["static/python/worker.js"],
  outdir: `${out}/assets`,
  entryNames: "[name]-[hash]",
  format: "esm",
  metafile: true,
  external: ["node:*", "ws"],
});
const boot = await build({ ...common, entryPoints: ["static/boot.js"], target: "es2017", write: false });

const outputs = Object.entries({ ...metafile.outputs, ...worker.metafile.outputs });
/** @param {string} path */
const address = (path) => `assets/${basename(path)}`;

/**
 * An entry's file, then those that it imports at once.
 * @param {string} source
 */
function filesOf(source) {
  const [path, { imports }] = outputs.filter(([, output]) => output.entryPoint === source)[0];
  return [path, ...imports.filter(({ kind }) => kind === "import-statement").map((chunk) => chunk.path)].map(
    address,
  );
}

console.log(
  JSON.stringify({
    main: filesOf("static/main.js"),
    worker: filesOf("static/python/worker.js")[0],
    styles: filesOf("static/styles/site.css")[0],
    boot: boot.outputFiles[0].text.trim(),
    inputs: Object.keys({ ...metafile.inputs, ...worker.metafile.inputs }),
  }),
);
