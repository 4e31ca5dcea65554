// A stylesheet that was loaded for one page stays loaded on the next.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { transformSync } from "esbuild";

const STATIC = new URL("../../static/", import.meta.url);
const read = (path) => readFileSync(new URL(path, STATIC), "utf8");

/** With nesting flattened, and each list in brackets cut to its first member. */
function selectorsIn(path) {
  const { code } = transformSync(read(path), { loader: "css", minify: true, supported: { nesting: false } });
  const lists = [...code.matchAll(/([^{}]+)\{/g)].map(([, list]) => list).filter((list) => list[0] !== "@");
  return lists.flatMap((list) => list.replace(/,(?=[^(]*\))[^()]*/g, "").split(","));
}

for (const [folder, root] of Object.entries({ write: ".write", mark: ".marking" })) {
  test(`every rule of ${folder}.css is inside ${root}`, () => {
    const loose = selectorsIn(`${folder}/${folder}.css`).filter((selector) => !selector.includes(root));
    assert.deepEqual(loose, []);
  });

  test(`no class of ${folder}/ is styled everywhere by the Python panel's sheet`, () => {
    const source = readdirSync(new URL(folder, STATIC)).map((file) => read(`${folder}/${file}`));
    const used = [...source.join().matchAll(/class: "(.*?)"/g)].flatMap(([, names]) => names.split(" "));
    const everywhere = selectorsIn("code/code.css");
    assert.deepEqual(
      used.filter((name) => everywhere.includes(`.${name}`)),
      [],
    );
  });
}
