// Turns protocol/schemas into src/generated/protocol.ts: one type for each definition, by its name.
// Then writes the skills with their icons and two limits, and types the messages.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { writeMessageTypes } from "./messages/types.mjs";

const schemas = new URL("../protocol/schemas/", import.meta.url);
const generated = new URL("src/generated/", import.meta.url);
const banner = "// Generated from protocol/schemas by web/types.mjs. Do not edit.";

// Left in, these would give tuples where the pages index freely, and aliases for plain strings.
const ignored = new Set(["minItems", "maxItems", "propertyNames"]);

/**
 * Names are unique across the files, so every reference can point into one merged schema.
 * @param {string} key
 * @param {unknown} value
 */
function simplify(key, value) {
  if (key === "$ref" && typeof value === "string") return value.slice(value.indexOf("#"));
  return ignored.has(key) ? undefined : value;
}

function readDefinitions() {
  /** @type {Record<string, import("json-schema-to-typescript").JSONSchema>} */
  const definitions = {};
  const files = readdirSync(schemas).filter((file) => file.endsWith(".json"));
  for (const file of files.sort()) {
    const { $defs } = JSON.parse(readFileSync(new URL(file, schemas), "utf8"), simplify);
    for (const [name, schema] of Object.entries($defs)) {
      if (name in definitions) throw new Error(`${file}: ${name} is already defined elsewhere`);
      definitions[name] = schema;
    }
  }
  return definitions;
}

/** @param {import("json-schema-to-typescript").JSONSchema | undefined} table Each skill's key and icon, in order. */
function writeSkills(table) {
  /** @type {[string, string][]} */
  const rows = table?.const;
  const head = `${banner}\nimport type { Skill } from "./protocol";\n`;
  const keys = JSON.stringify(rows.map(([key]) => key));
  writeFileSync(new URL("skills.ts", generated), `${head}export const skills: Skill[] = ${keys};\n`);
  // Apart, since only the bundler can import an icon.
  const imports = rows.map(([key, icon]) => `import ${key}_icon from "icon:${icon}";\n`).join("");
  const icons = rows.map(([key]) => `${key}: ${key}_icon`).join(", ");
  writeFileSync(
    new URL("skill-icons.ts", generated),
    `${head}${imports}export const skillIcons: Record<Skill, string> = { ${icons} };\n`,
  );
}

/** The limits that a form keeps to before the server has to say so. */
function writeLimits() {
  const { $defs } = JSON.parse(readFileSync(new URL("host.json", schemas), "utf8"));
  const { members, note } = $defs.AddHeroFields.properties;
  const limits = { largestPatrol: members.anyOf[0].maxItems, longestNote: note.anyOf[0].maxLength };
  const lines = Object.entries(limits).map(([name, most]) => `export const ${name}: number = ${most};\n`);
  writeFileSync(new URL("limits.ts", generated), `${banner}\n${lines.join("")}`);
}

const { SkillIcons, ...$defs } = readDefinitions();
const routes = Object.keys($defs).filter((name) => name.endsWith("Routes"));

const types = await compile({ type: "object", $defs }, "Protocol", {
  additionalProperties: false,
  bannerComment: banner,
  format: false,
  unreachableDefinitions: true,
});

mkdirSync(generated, { recursive: true });
writeFileSync(
  new URL("protocol.ts", generated),
  `${types}
export type DeepPartial<T> = T extends unknown[] ? T : { [K in keyof T]?: DeepPartial<T[K]> };

type AllRoutes = Required<${routes.join(" & ")}>;
export type Routes = { [Route in keyof AllRoutes]: Required<AllRoutes[Route]> };
`,
);
writeSkills(SkillIcons);
writeLimits();

writeMessageTypes();
