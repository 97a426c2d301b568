// @ts-check
// `node messages/pseudo.mjs DIR` builds the pages into DIR with one more language, made from the English:
// accented and bracketed, so that a text outside the messages or a cut one shows, and 40% longer.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { accent } from "./accents.mjs";
import { mapTree, parseMessage } from "./locales.mjs";

/** The tag that browsers and phones keep for this purpose. */
const code = "en-XA";
const growth = 0.4;

/**
 * Repeats letters evenly, so that words grow as they do in a wordier language.
 * @param {string} text
 */
function disguise(text) {
  let owed = 0;
  return text.replace(/\|\w+|./gsu, (sign) => {
    const isSubjectOfMark = sign.startsWith("|");
    if (isSubjectOfMark) return sign;
    owed += growth;
    const repeats = /[a-z]/i.test(sign) ? Math.ceil(owed) : 0;
    owed -= repeats;
    return accent(sign).repeat(1 + repeats);
  });
}

/** @param {import("./locales.mjs").Parts} parts */
function disguiseParts(parts) {
  for (const part of parts) {
    if (part.type === TYPE.literal) part.value = disguise(part.value);
    if ("options" in part) for (const { value } of Object.values(part.options)) disguiseParts(value);
  }
}

/**
 * @param {string} message
 * @param {string} path
 */
function translate(message, path) {
  if (path === "language/settings/browserLanguages") return code;
  if (/^language\/(settings|grammar)\//.test(path) || message === "") return message;
  const parts = parseMessage(message);
  disguiseParts(parts);
  return `[${printAST(parts)}]`;
}

if (process.argv[2] === undefined) throw new Error("usage: node messages/pseudo.mjs DIR");
const out = resolve(process.argv[2]);
const web = fileURLToPath(new URL("..", import.meta.url));
const locales = join(out, "locales");
const folder = join(locales, code);

cpSync(join(web, "locales"), locales, { recursive: true });
cpSync(join(web, "locales/en"), folder, { recursive: true });
for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  if (!file.endsWith(".json")) continue;
  const english = JSON.parse(readFileSync(join(folder, file), "utf8"));
  const messages = mapTree(english, translate, file.replace(/\.json$/, "/"));
  writeFileSync(join(folder, file), JSON.stringify(messages, null, 2));
}
execFileSync(process.execPath, [join(web, "build.mjs"), "--out", out, "--locales", locales], {
  stdio: "inherit",
});
