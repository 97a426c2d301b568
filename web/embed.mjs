// @ts-check
// Writes the built pages as one C++ source: `node embed.mjs OUTPUT`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

/** @param {number} byte */
function escaped(byte) {
  const letter = String.fromCharCode(byte);
  const plain = byte >= 0x20 && byte < 0x7f && !'"\\?'.includes(letter);
  return plain ? letter : `\\${byte.toString(8).padStart(3, "0")}`;
}

/** @param {string} path */
function row(path) {
  const bytes = readFileSync(`dist/${path}`);
  const packed = deflateSync(bytes, { level: 9 });
  return `    {"${path}", {{"${Array.from(packed, escaped).join("")}", ${packed.length}}, ${bytes.length}}},\n`;
}

const output = process.argv[2];
if (output === undefined) throw new Error("usage: node embed.mjs OUTPUT");

const pages = readdirSync("dist").filter((name) => name.endsWith(".html"));
const assets = readdirSync("dist/assets").map((name) => `assets/${name}`);
writeFileSync(
  output,
  `#include "app/http/embedded_pages.hpp"
std::map<std::string_view, heraldo::app::EmbeddedFile> heraldo::app::embedded_pages() {
  return {
${[...pages, ...assets].map(row).join("")}  };
}
`,
);
