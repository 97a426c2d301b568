// @ts-check
// Writes the modules that pages import as `#messages/PATH`, typed from the English messages.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path/posix";
import { argumentsOf, parseMessage, readLocales, sectionsOf } from "./locales.mjs";

export const generatedFolder = "src/generated/messages";

/**
 * @param {string | import("./locales.mjs").Tree} node
 * @returns {string}
 */
function typeOf(node) {
  if (typeof node !== "string") {
    const members = Object.entries(node).map(([key, inner]) => `readonly "${key}": ${typeOf(inner)};\n`);
    return `{\n${members.join("")}}`;
  }
  const values = [...argumentsOf(parseMessage(node))].map(([name, type]) => `${name}: ${type}`);
  return values.length > 0 ? `(values: { ${values.join("; ")} }) => string` : "string";
}

export function writeMessageTypes() {
  rmSync(generatedFolder, { recursive: true, force: true });
  for (const [path, section] of sectionsOf(readLocales().en)) {
    const module = `${generatedFolder}/${path}.ts`;
    mkdirSync(dirname(module), { recursive: true });
    writeFileSync(
      module,
      `// Generated from web/locales/en by web/types.mjs. Do not edit.
import { section } from "${relative(dirname(module), "src/lib/messages/messages")}";
type Messages = ${typeOf(section)};
export default /* @__PURE__ */ section<Messages>("${path}");
export const keys = ${JSON.stringify(Object.keys(section))};
`,
    );
  }
}
