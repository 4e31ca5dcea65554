// node tools/bundle.js OUT bundles the shell into OUT/assets, and prints what the page must link to.
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

const out = process.argv[2];
// As docs/hosting.md states. For these, esbuild flattens nested CSS and adds prefixes.
const OLDEST_BROWSERS = ["chrome114", "edge114", "firefox125", "safari17", "ios17"];
/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, target: OLDEST_BROWSERS, logLevel: "warning" };

const SHEETS = {
  code: "static/code/code.css",
  homework: "static/homework/homework.css",
  write: "static/write/write.css",
  mark: "static/mark/mark.css",
};

/** @satisfies {import("esbuild").BuildOptions} */
const page = {
  ...common,
  entryPoints: ["static/main.js", "static/styles/site.css", ...Object.values(SHEETS)],
  outdir: `${out}/assets`,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  format: "esm",
  splitting: true,
  metafile: true,
  loader: { ".woff2": "file", ".md": "text" },
  external: ["node:*", "ws"],
};
const trial = await build({ ...page, write: false });
const entries = Object.values(trial.metafile.outputs).map(({ entryPoint }) => resolve(entryPoint ?? ""));
/**
 * Every on-demand module imports the whole shell, and so shares one chunk with the page, not a small one for each
 * set of imports.
 * @type {import("esbuild").Plugin}
 */
const oneShell = {
  name: "one-shell",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.m?js$/ }, async ({ path }) => {
      const shell = `import ${JSON.stringify(resolve("static/shell/screens.js"))};`;
      return entries.includes(path) ? { contents: shell + (await readFile(path, "utf8")) } : undefined;
    }),
};
const { metafile } = await build({ ...page, plugins: [oneShell] });
// In one file, since a worker's imports would each wait for the page's busy thread.
const worker = await build({
  ...common,
  entryPoints: ["static/python/worker.js", "static/code/script-worker.js"],
  loader: { ".py": "text" },
  outdir: `${out}/assets`,
  entryNames: "[name]-[hash]",
  format: "esm",
  metafile: true,
  external: ["node:*", "ws"],
});
const boot = await build({ ...common, entryPoints: ["static/boot.js"], target: "es2017", write: false });
const offline = await build({
  ...common,
  entryPoints: ["static/offline/service-worker.js"],
  metafile: true,
  write: false,
});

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

/** @param {string} source A module that loads on demand, when the page's own files are already there. */
const laterFilesOf = (source) => filesOf(source).filter((file) => !filesOf("static/main.js").includes(file));

console.log(
  JSON.stringify({
    main: filesOf("static/main.js"),
    scripts: { player: laterFilesOf("static/guide/built-in.js"), home: laterFilesOf("static/guide/home.js") },
    font: address(outputs.filter(([path]) => /source-sans-3-latin-.*woff2$/.test(path))[0][0]),
    worker: filesOf("static/python/worker.js")[0],
    styles: filesOf("static/styles/site.css")[0],
    scriptWorker: filesOf("static/code/script-worker.js")[0],
    sheets: Object.fromEntries(Object.entries(SHEETS).map(([name, source]) => [name, filesOf(source)[0]])),
    offline: offline.outputFiles[0].text.trim(),
    boot: boot.outputFiles[0].text.trim(),
    inputs: Object.keys({ ...metafile.inputs, ...worker.metafile.inputs, ...offline.metafile.inputs }),
  }),
);
