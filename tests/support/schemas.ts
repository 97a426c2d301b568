import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020, type ErrorObject } from "ajv/dist/2020.js";

interface SchemaFile {
  $id: string;
  $defs: Record<string, { properties?: Record<string, { properties: object }> }>;
}

interface Route {
  pattern: RegExp;
  pointer: string;
  hasBody: boolean;
}

const folder = new URL("../../protocol/schemas/", import.meta.url);
const ajv = new Ajv2020({
  discriminator: true,
  allowUnionTypes: true,
  keywords: ["tsType"],
  inlineRefs: false,
  code: { optimize: false },
});
const pointers = new Map<string, string>();
const routes: Route[] = [];

for (const name of readdirSync(folder).filter((file) => file.endsWith(".json"))) {
  const file: SchemaFile = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  ajv.addSchema(file);
  for (const [definition, schema] of Object.entries(file.$defs)) {
    const pointer = `${file.$id}#/$defs/${definition}`;
    pointers.set(definition, pointer);
    if (!definition.endsWith("Routes")) continue;
    for (const [route, parts] of Object.entries(schema.properties ?? {})) {
      routes.push({
        pattern: new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`),
        pointer: `${pointer}/properties/${encodeURIComponent(route.replaceAll("/", "~1"))}`,
        hasBody: "body" in parts.properties,
      });
    }
  }
}

/** In a union most members fail on their tag alone, which says nothing about the mistake. */
function explain(errors: ErrorObject[]): string {
  const telling = errors.filter(({ keyword }) => !["discriminator", "anyOf"].includes(keyword));
  return (telling.length > 0 ? telling : errors)
    .map((error) => `  ${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`)
    .join("\n");
}

function validate(pointer: string | undefined, label: string, value: unknown): void {
  const validator = pointer && ajv.getSchema(pointer);
  if (!validator) throw new Error(`No schema describes ${label}`);
  if (validator(value)) return;
  const shown = JSON.stringify(value)?.slice(0, 1500);
  throw new Error(`${label} breaks its schema:\n${explain(validator.errors ?? [])}\nin ${shown}`);
}

/** Throws unless the value fits the definition of that name in protocol/schemas. */
export function checkSchema(definition: string, value: unknown): void {
  validate(pointers.get(definition), definition, value);
}

export interface Exchange {
  method: string;
  path: string;
  /** Read only if the server accepted the request: tests send bad ones on purpose. */
  body: () => unknown;
  status: number;
  reply: unknown;
}

/** Throws unless a JSON reply, and the request if it was accepted, fit their route's schemas. */
export function checkExchange({ method, path, body, status, reply }: Exchange): void {
  const label = `${method} ${path.split("?")[0]}`;
  if (status >= 400) {
    const refused = typeof reply === "object" && reply !== null && "type" in reply;
    validate(pointers.get(refused ? "Refused" : "ApiError"), `The ${status} to ${label}`, reply);
    return;
  }
  const route = routes.find(({ pattern }) => pattern.test(label));
  validate(route && `${route.pointer}/properties/reply`, `The reply to ${label}`, reply);
  if (route?.hasBody) validate(`${route.pointer}/properties/body`, `The body of ${label}`, body());
}
