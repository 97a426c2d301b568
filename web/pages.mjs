// @ts-check
// Which pages there are, and which parts of which rulesets go into each.
import { readdirSync } from "node:fs";
import { basename, dirname, parse, resolve } from "node:path";
import { lightFontPlugin } from "./fonts.mjs";
import { iconPlugin } from "./icons.mjs";

/** Its pages are `/`, `/screen` and so on. Another's are `/NAME` and `/NAME-screen`, as in `src/shell/addresses.ts`. */
const defaultRuleset = "heroes";

/** What a ruleset's `index.ts` may import from its own folder, by the page that shows it. */
const partOf = {
  phone: "phone",
  screen: "screen",
  print: "print",
  field: "field",
  referee: "desk",
  station: "station",
  replay: "replay",
};

/**
 * @typedef {object} Page
 * @property {string} name It is served at `/NAME`.
 * @property {keyof typeof partOf} source Its folder in `src/pages`.
 * @property {string} [ruleset] The only one that it holds. Otherwise it holds them all.
 */

/**
 * @param {string} ruleset
 * @returns {Page[]}
 */
function pagesOf(ruleset) {
  const files = readdirSync(`src/rulesets/${ruleset}`).map((file) => parse(file).name);
  const optional = /** @type {const} */ (["print", "field"]).filter((part) => files.includes(part));
  return /** @type {const} */ (["phone", "screen", ...optional]).map((source) => {
    const longName = source === "phone" ? ruleset : `${ruleset}-${source}`;
    return { name: ruleset === defaultRuleset ? source : longName, source, ruleset };
  });
}

/** @param {Page} page */
export const addressOf = ({ name }) => (name === "phone" ? "/" : `/${name}`);

/** @param {Page} page Whether it is for a phone in the park, which must open it with no server. */
export const isCarried = ({ source }) => source === "phone" || source === "station";

/** @returns {Page[]} */
export function listPages() {
  const folders = readdirSync("src/rulesets", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [
    { name: "referee", source: "referee" },
    { name: "replay", source: "replay" },
    { name: "station", source: "station" },
    ...folders.flatMap(({ name }) => pagesOf(name)),
  ];
}

/**
 * Puts `undefined` in place of each part that a page does not show, with all its code, styles and messages.
 * @param {Page} page
 * @returns {import("esbuild").Plugin}
 */
function omitOtherParts(page) {
  const anyPart = new RegExp(`^\\./(${Object.values(partOf).join("|")})$`);
  return {
    name: "omit-other-parts",
    setup(build) {
      build.onResolve({ filter: anyPart }, ({ path, importer, resolveDir }) => {
        if (dirname(resolveDir) !== resolve("src/rulesets") || parse(importer).name !== "index") return null;
        const [part, ruleset] = [basename(path), basename(resolveDir)];
        const shown = part === partOf[page.source] && ruleset === (page.ruleset ?? ruleset);
        return shown ? null : { path: part, namespace: "omitted" };
      });
      build.onLoad({ filter: /./, namespace: "omitted" }, ({ path }) => ({
        contents: `export const ${path} = undefined;`,
      }));
    },
  };
}

/**
 * @param {Page} page
 * @param {import("esbuild").BuildOptions} common
 * @returns {import("esbuild").BuildOptions}
 */
export function optionsFor(page, common) {
  return {
    ...common,
    entryPoints: { [page.name]: `src/pages/${page.source}/main.tsx` },
    define: {
      DEFAULT_RULESET: JSON.stringify(defaultRuleset),
      PAGE_ADDRESS: JSON.stringify(addressOf(page)),
      PAGE_RULESET: JSON.stringify(page.ruleset ?? defaultRuleset),
    },
    // A phone draws its icons small, and loads them over a weak signal.
    plugins: [
      ...(isCarried(page) ? [iconPlugin(5), lightFontPlugin] : [iconPlugin(1)]),
      omitOtherParts(page),
    ],
  };
}
