// @ts-check
// Builds each page into dist/NAME.html and dist/assets. `node build.mjs NAME…` builds only those,
// `--out DIR` builds into another folder, and `--locales DIR` with other languages.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { outline, toPng } from "./icons.mjs";
import { noScriptNotice, writePageMessages } from "./messages/compile.mjs";
import { readLocales } from "./messages/locales.mjs";
import { addressOf, isCarried, listPages, optionsFor } from "./pages.mjs";

const night = "#1d1830";
const gold = "#f2c14e";

/** @param {string | Buffer} content The server works out the same, and refuses an address with another. */
const versionOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/** @param {string} file Its address changes with its content, so that a browser can keep it for good. */
const versioned = (file) => `/assets/${file}?v=${versionOf(readFileSync(`${out}/assets/${file}`))}`;

/** @param {string} name Its fonts are named in the page too, where a phone looks for what to keep. */
function styleLinks(name) {
  const path = `${out}/assets/${name}.css`;
  if (!existsSync(path)) return "";
  const fonts = readFileSync(path, "utf8").match(/\/assets\/[\w.-]+\.woff2/g) ?? [];
  return [
    `<link rel="stylesheet" href="${versioned(`${name}.css`)}">`,
    ...fonts.map((font) => `<link rel="preload" as="font" crossorigin href="${font}">`),
  ].join("\n");
}

/**
 * @param {string} name
 * @param {object[]} languages
 */
function page(name, languages) {
  const files = `<link rel="icon" href="${versioned("icon.svg")}">
<link rel="apple-touch-icon" href="${versioned("icon.png")}">
${styleLinks(name)}
<script type="application/json" id="languages">${JSON.stringify(languages)}</script>
<script defer src="${versioned(`${name}.js`)}"></script>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="${night}">
<title>Heraldo</title>
<meta name="version" content="${versionOf(files)}">
${files}
</head>
<body>
<div id="app"></div>
<noscript>${noScriptNotice(locales)}</noscript>
</body>
</html>
`;
}

/** @param {number} rounding A home screen rounds the corners itself. */
function appIcon(rounding) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-96 -96 704 704">
<rect x="-96" y="-96" width="704" height="704" rx="${rounding}" fill="${night}"/>
<path fill="${gold}" d="${outline("trumpet-flag")}"/>
</svg>
`;
}

const manifest = {
  name: "Heraldo",
  start_url: "/",
  display: "standalone",
  background_color: night,
  theme_color: night,
  icons: [
    { src: "/assets/icon.svg", sizes: "any", type: "image/svg+xml" },
    { src: "/assets/icon.png", sizes: "192x192", type: "image/png" },
  ],
};

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
if (existsSync("types.mjs")) execFileSync(process.execPath, ["types.mjs"], { stdio: "inherit" });

const { values: flags, positionals: chosen } = parseArgs({
  options: { out: { type: "string" }, locales: { type: "string" } },
  allowPositionals: true,
});
const out = flags.out ?? "dist";
const locales = readLocales(flags.locales);
const pages = listPages().filter(({ name }) => chosen.length === 0 || chosen.includes(name));
if (chosen.length === 0 && !flags.out) rmSync(out, { recursive: true, force: true });
mkdirSync(`${out}/assets`, { recursive: true });

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: process.cwd(),
  outdir: `${out}/assets`,
  publicPath: "/assets",
  assetNames: "[name].[hash]",
  loader: { ".woff2": "file" },
  target: ["safari15", "chrome100"],
  charset: "utf8",
  alias: { "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/lib/no-parser" },
  bundle: true,
  minify: true,
  logLevel: "warning",
};
// Modules that a page imports only when it needs them.
await build({
  ...options,
  format: "esm",
  entryPoints: {
    workbook: "src/rulesets/heroes/desk/roster/workbook.ts",
    "icon-set": "src/rulesets/heroes/desk/own/icon-set.ts",
  },
});
await build({
  ...options,
  entryPoints: { invitation: "src/rulesets/heroes/desk/own/invitation/page.css" },
});
await build({
  ...options,
  entryPoints: ["service-worker.mjs"],
  define: {
    PHONE_ADDRESSES: JSON.stringify(listPages().filter(isCarried).map(addressOf)),
  },
});
writeFileSync(`${out}/assets/icon.svg`, appIcon(128));
writeFileSync(`${out}/assets/icon.png`, await toPng(appIcon(0), 192));
writeFileSync(`${out}/assets/manifest.json`, JSON.stringify(manifest));

for (const each of pages) {
  const { name } = each;
  const { metafile } = await build({ ...optionsFor(each, options), metafile: true });
  const script = metafile.outputs[relative(".", `${out}/assets/${name}.js`)];
  const languages = writePageMessages(locales, `${out}/assets`, name, script?.inputs ?? {});
  writeFileSync(`${out}/${name}.html`, page(name, languages));
}
