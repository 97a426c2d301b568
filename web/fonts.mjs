// @ts-check
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @type {(font: Buffer, signs: string, options: object) => Promise<Buffer>} */
const subsetFont = createRequire(import.meta.url)("subset-font");

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØŒÙÚÛÜÝ";
const signs = `${letters}${letters.toLowerCase()}ßÿ0123456789 \u00a0!"#%&'()*+,-./:;<=>?[]_{}¡«·»¿ªº×–—‘’“”…−`;

/**
 * Cuts a page's fonts down to the signs that headings use, with no kerning. Any other sign comes from the next font.
 * @type {import("esbuild").Plugin}
 */
export const lightFontPlugin = {
  name: "light-fonts",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), signs, { keepFeatures: [], noHinting: true }),
      loader: "file",
    }));
  },
};
