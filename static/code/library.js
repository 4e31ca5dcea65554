// Finds where a name in a script is defined, by following its imports through the library's real source.
import { pythonLanguage } from "@codemirror/lang-python";
import { parseTar } from "nanotar";
import { gunzipped } from "../python/downloads.js";

/**
 * @import {SyntaxNode} from "@lezer/common"
 * @typedef {{module: string, name: string, at: number}} Place `at` counts characters. A whole module has no name.
 * @typedef {{from: number, to: number, places: Place[]}} Mention
 * @typedef {object} Outline
 * @property {Map<string, number>} defined
 * @property {Map<string, [module: string, name: string]>} imported
 * @property {{owner: string, name: string, at: number}[]} methods
 */

// Methods that arrays, lists and strings have too: without types, a mention of one says nothing.
const EVERYDAY =
  /^(_|(mean|max|min|sum|std|var|index|count|items|keys|values|size|split|shape|take|read|name)$)/;

/**
 * @param {string} text
 * @param {string} folder The package that relative imports start from.
 * @returns {Outline}
 */
function outline(text, folder) {
  /** @type {Outline} */
  const found = { defined: new Map(), imported: new Map(), methods: [] };
  /** @param {SyntaxNode | null} node */
  const nameOf = (node) => {
    const name = node?.getChild("VariableName");
    return name ? text.slice(name.from, name.to) : "";
  };
  /** @param {string} statement */
  const readImport = (statement) => {
    const [, dots = "", path, list = ""] = /^(?:from\s+(\.*)([\w.]*)\s+)?import\b(.*)/s.exec(statement) ?? [];
    const above = dots ? folder.split(".").slice(0, 1 - dots.length || undefined) : [];
    const source = [...above, path].filter(Boolean).join(".");
    for (const [, name, alias] of list.replace(/#.*/g, "").matchAll(/([\w.*]+)(?:\s+as\s+(\w+))?/g)) {
      if (source) found.imported.set(alias ?? name, [source, name]);
      else found.imported.set(alias ?? name.split(".")[0], [alias ? name : name.split(".")[0], ""]);
    }
  };
  pythonLanguage.parser.parse(text).iterate({
    enter({ name, node, from, to }) {
      if (name === "ImportStatement") readImport(text.slice(from, to));
      if (!/^(FunctionDefinition|ClassDefinition|AssignStatement)$/.test(name)) return;
      const whole = node.parent?.name === "DecoratedStatement" ? node.parent : node;
      const owner = whole.parent?.parent;
      if (!owner) found.defined.set(nameOf(node), whole.from);
      else if (owner.name === "ClassDefinition" && name === "FunctionDefinition")
        found.methods.push({ owner: nameOf(owner), name: nameOf(node), at: whole.from });
      return name === "ClassDefinition";
    },
  });
  return found;
}

export class Library {
  /** @type {Map<string, Outline>} */
  #outlines = new Map();

  /** @param {Map<string, {path: string, text: string}>} modules */
  constructor(modules) {
    this.modules = modules;
  }

  /** @param {string} module */
  #outline(module) {
    const { path = "", text = "" } = this.modules.get(module) ?? {};
    const known = this.#outlines.get(module) ?? outline(text, path.split("/").slice(0, -1).join("."));
    this.#outlines.set(module, known);
    return known;
  }

  /**
   * @param {string} module
   * @param {string} name Empty for the module itself.
   * @param {Outline} [own] The outline of a script, which is no module.
   * @returns {Place | undefined}
   */
  #find(module, name, own) {
    if (!own && !this.modules.has(module)) return;
    if (!name) return { module, name, at: 0 };
    const { defined, imported } = own ?? this.#outline(module);
    const [at, source] = [defined.get(name), imported.get(name)];
    if (at !== undefined) return own ? undefined : { module, name, at };
    if (source && source[0] !== module) return this.#find(...source);

    return this.#find(`${module}.${name}`, "");
  }

  /**
   * Types are unknown, so a method is looked for in the files that the text names, then in those that they import.
   * @param {string} name
   * @param {string[][]} circles
   * @returns {Place[]}
   */
  #methods(name, circles) {
    for (const modules of EVERYDAY.test(name) ? [] : circles) {
      const places = modules.flatMap((module) =>
        this.#outline(module)
          .methods.filter((method) => method.name === name)
          .map(({ owner, at }) => ({ module, name: `${owner}.${name}`, at })),
      );
      if (places.length) return places;
    }
    return [];
  }

  /**
   * Every name in a text that leads into the library.
   * @param {string} text
   * @param {string} module Empty for a script.
   */
  mentions(text, module = "") {
    const own = module ? undefined : outline(text, "");
    const { imported } = own ?? this.#outline(module);
    /** @type {Mention[]} */
    const named = [];
    /** @type {{from: number, to: number}[]} */
    const properties = [];
    /** @type {Map<number, Place | undefined>} What each imported name means, by where it ends. */
    const meanings = new Map();
    pythonLanguage.parser.parse(text).iterate({
      enter: ({ name: kind, node, from, to }) => {
        if (kind !== "VariableName" && kind !== "PropertyName") return;
        const name = text.slice(from, to);
        const keyword = node.parent?.name === "ArgList" && node.nextSibling?.name === "AssignOp";
        if (
          keyword ||
          (kind === "VariableName" && /(\.|\b(def|class|from) )$/.test(text.slice(from - 7, from)))
        )
          return;
        const holder = meanings.get(from - 1);
        if (kind === "PropertyName" && (!meanings.has(from - 1) || holder?.name))
          return void properties.push({ from, to });
        const place =
          kind === "VariableName" ? this.#find(module, name, own) : holder && this.#find(holder.module, name);
        if (place || kind === "PropertyName" || imported.has(name)) meanings.set(to, place);
        if (place?.name) named.push({ from, to, places: [place] });
      },
    });
    const near = [...new Set([module, ...named.map(({ places }) => places[0].module)])];
    const further = near.flatMap((other) =>
      [...this.#outline(other).imported.values()].flatMap((source) => this.#find(...source)?.module ?? []),
    );
    const methods = properties.map(({ from, to }) => {
      return { from, to, places: this.#methods(text.slice(from, to), [near, [...new Set(further)]]) };
    });
    return [...named, ...methods.filter(({ places }) => places.length)].sort((a, b) => a.from - b.from);
  }
}

export async function loadLibrary() {
  const archive = await gunzipped(site.python.packs.source);
  const modules = new Map();
  for (const { name, text } of parseTar(archive)) {
    const path = name.replace("src/", "");
    // pycore's stub comes after its __init__.py and replaces it, since it says where each name lives.
    modules.set(path.replace(/(\/__init__)?\.pyi?$/, "").replaceAll("/", "."), { path, text });
  }
  return new Library(modules);
}
