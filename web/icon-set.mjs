// @ts-check
// Fills in the outlines of protocol/icons, the set that organisers choose from. To add an icon, give it a row
// there with the words that find it, and run this. Never take one out: saved games name it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { outline } from "./icons.mjs";

const folder = new URL("../protocol/icons/", import.meta.url);
// Phones get them over a weak signal.
const step = 2;

for (const file of readdirSync(folder)) {
  const path = new URL(file, folder);
  const icons = JSON.parse(readFileSync(path, "utf8"));
  for (const name of Object.keys(icons)) icons[name].outline = outline(name, step);
  writeFileSync(path, `${JSON.stringify(icons, null, 2)}\n`);
}
