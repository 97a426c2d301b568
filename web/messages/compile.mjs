// @ts-check
// Turns the folders of `locales` into what the pages load.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { argumentsOf, flatten, mapTree, parseMessage, sectionsOf } from "./locales.mjs";
import { compileMarks } from "./marks.mjs";
import { generatedFolder } from "./types.mjs";

/** @typedef {ReturnType<import("./locales.mjs").readLocales>} Locales */

/**
 * Parsed here, so that no page needs a parser.
 * @param {string} message
 */
function compileMessage(message) {
  const parts = parseMessage(message);
  return argumentsOf(parts).size > 0 ? parts : parts.map((part) => "value" in part && part.value).join("");
}

/**
 * What a page loads of one language. English stands in for a message that is not translated yet.
 * @param {import("./locales.mjs").Tree} english
 * @param {import("./locales.mjs").Tree} translation
 * @param {(section: string) => boolean} isWanted
 */
export function compileSections(english, translation, isWanted = () => true) {
  const translated = flatten(translation);
  /** @type {(message: string, path: string) => unknown} */
  const compile = (message, path) => compileMessage(compileMarks(translated.get(path) ?? message));
  const sections = [...sectionsOf(english)]
    .filter(([path]) => isWanted(path))
    .map(([path, section]) => [path, mapTree(section, compile, `${path}/`)]);
  return Object.fromEntries(sections);
}

/**
 * Writes one script for each language, with only the sections that a page's script holds. Its name has a hash
 * of them, so that a page left open through an upgrade never gets messages that it was not built for.
 * Returns the page's list of languages, as `src/lib/messages/languages.ts` reads it.
 * @param {Locales} locales
 * @param {string} assets
 * @param {string} page
 * @param {Record<string, {bytesInOutput: number}>} bundled
 */
export function writePageMessages(locales, assets, page, bundled) {
  /** @param {string} section */
  const isBundled = (section) => Boolean(bundled[`${generatedFolder}/${section}.ts`]?.bytesInOutput);
  return Object.entries(locales).map(([code, tree]) => {
    const sections = JSON.stringify(compileSections(locales.en, tree, isBundled));
    const hash = createHash("sha256").update(sections).digest("hex").slice(0, 8);
    const file = `${page}.${code}.${hash}.js`;
    writeFileSync(`${assets}/${file}`, `document.currentScript.messages=${sections}`);
    const messages = flatten(tree);
    return {
      code,
      ownName: messages.get("language/ownName"),
      browserLanguages: messages.get("language/settings/browserLanguages")?.split(" ") ?? [],
      messages: `/assets/${file}`,
    };
  });
}

/**
 * Without JavaScript no language can be chosen, so this is in all of them.
 * @param {Locales} locales
 */
export function noScriptNotice(locales) {
  return Object.entries(locales)
    .map(([code, tree]) => `<span lang="${code}">${flatten(tree).get("language/needsJavaScript")}</span>`)
    .join(" ");
}
