// @ts-check
import { createRequire } from "node:module";
import svgpath from "svgpath";

/** @type {{icons: Record<string, {body: string} | undefined>}} */
const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

/**
 * An icon's outline in its 512-unit square. Whole units are finer than a pixel, and a third of the bytes.
 * @param {string} name
 */
export function outline(name) {
  const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!path) throw new Error(`game-icons has no icon called "${name}"`);
  return svgpath(path).abs().round(0).rel().toString();
}

/**
 * Lets a page write `import sword from "icon:broadsword"`, and bundles only the icons that it uses.
 * @type {import("esbuild").Plugin}
 */
export const iconPlugin = {
  name: "icons",
  setup(build) {
    build.onResolve({ filter: /^icon:/ }, ({ path }) => ({
      path: path.slice("icon:".length),
      namespace: "icon",
      sideEffects: false,
    }));
    build.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({
      contents: outline(path),
      loader: "text",
    }));
  },
};
