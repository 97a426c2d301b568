// @ts-check
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import svgpath from "svgpath";

const require = createRequire(import.meta.url);

/** @type {Record<string, {body: string} | undefined>} */
const icons = require("@iconify-json/game-icons/icons.json").icons;

/**
 * An icon's outline in its 512-unit square. Whole units are finer than a pixel, and a third of the bytes.
 * @param {string} name
 * @param {number} step Its points are rounded to this many units.
 */
export function outline(name, step = 1) {
  const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!path) throw new Error(`game-icons has no icon called "${name}"`);
  return svgpath(path)
    .abs()
    .scale(1 / step)
    .round(0)
    .scale(step)
    .rel()
    .toString();
}

/**
 * An iPhone's home screen takes no SVG. To be called once.
 * @param {string} svg
 * @param {number} width
 */
export async function toPng(svg, width) {
  await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  return new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
}

/**
 * Lets a page write `import sword from "icon:broadsword"`, and bundles only the icons that it uses.
 * @param {number} step
 * @returns {import("esbuild").Plugin}
 */
export const iconPlugin = (step) => ({
  name: "icons",
  setup(build) {
    build.onResolve({ filter: /^icon:/ }, ({ path }) => ({
      path: path.slice("icon:".length),
      namespace: "icon",
      sideEffects: false,
    }));
    build.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({
      contents: outline(path, step),
      loader: "text",
    }));
  },
});
