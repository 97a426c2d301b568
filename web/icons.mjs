// @ts-check
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import svgpath from "svgpath";

const require = createRequire(import.meta.url);

/** @type {Record<string, {body: string} | undefined>} */
const icons = require("@iconify-json/game-icons/icons.json").icons;

/**
 * A curve that rounding has left within a step of straight becomes a line, and a line of no length goes.
 * @param {any[]} segment
 * @param {number} _index
 * @param {number} x Where it starts.
 * @param {number} y
 */
function straighten([kind, ...points], _index, x, y) {
  if (kind !== "C" && kind !== "L") return;
  const [endX, endY] = points.slice(-2);
  const length = Math.hypot(endX - x, endY - y);
  for (let at = 0; at < points.length - 2; at += 2) {
    const [dx, dy] = [points[at] - x, points[at + 1] - y];
    const offLine = length > 0 ? Math.abs(dx * (endY - y) - dy * (endX - x)) / length : Math.hypot(dx, dy);
    if (offLine >= 1) return;
  }
  return length > 0 ? [["L", endX, endY]] : [];
}

/**
 * An icon's outline in its 512-unit square. Whole units are finer than a pixel, and a third of the bytes.
 * @param {string} name
 * @param {number} step Its points are rounded to this many units.
 */
export function outline(name, step = 1) {
  const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!path) throw new Error(`game-icons has no icon called "${name}"`);
  const rounded = svgpath(path)
    .abs()
    .scale(1 / step)
    .round(0);
  if (step > 1) rounded.unshort().iterate(straighten);
  return rounded.scale(step).rel().toString();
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

/** @param {string} icon */
const variableFor = (icon) => `icon_${icon.replaceAll("-", "_")}`;

/** @type {Map<number, string>} */
const sheets = new Map();

/**
 * One module with every icon that the sources name. Side by side, outlines compress far better than among code.
 * @param {number} step
 */
function sheet(step) {
  if (!sheets.has(step)) {
    const named = readdirSync("src", { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => readFileSync(`src/${file}`, "utf8").match(/(?<=from "icon:)[^"]+/g) ?? []);
    const lines = [...new Set(named)]
      .sort()
      .map((icon) => `export const ${variableFor(icon)} = "${outline(icon, step)}";`);
    sheets.set(step, lines.join("\n"));
  }
  return sheets.get(step);
}

/**
 * Lets a page write `import sword from "icon:broadsword"`, and bundles only the icons that it uses.
 * @param {number} step
 * @returns {import("esbuild").Plugin}
 */
export const iconPlugin = (step) => ({
  name: "icons",
  setup(build) {
    // Injected, the sheet comes before all code.
    build.initialOptions.inject = ["icon:*"];
    build.onResolve({ filter: /^icon:/ }, ({ path }) => ({
      path: path.slice("icon:".length),
      namespace: "icon",
      sideEffects: false,
    }));
    build.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({
      contents: path === "*" ? sheet(step) : `export { ${variableFor(path)} as default } from "icon:*";`,
    }));
  },
});
