import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { following } from "./marks";

/** As the build writes them: a plain text, a parsed message with arguments, or a group of either. */
export interface Compiled {
  [key: string]: string | MessageFormatElement[] | Compiled;
}

interface Group {
  [key: string]: string | ((values: Record<string, string | number>) => string) | Group;
}

/** The language that every other is translated from, and that the server and the quest's packs write keys in. */
export const sourceLanguage = "en";

let current = sourceLanguage;
const sections: Record<string, object> = {};

/** The code of the language in use, such as "es". */
export function language(): string {
  return current;
}

function prepare(compiled: Compiled): Group {
  const entries = Object.entries(compiled).map(([key, node]) => {
    if (typeof node === "string") return [key, node];
    return [key, Array.isArray(node) ? new IntlMessageFormat(node, current).format : prepare(node)];
  });
  return Object.fromEntries(entries);
}

export function setMessages(code: string, compiled: Compiled): void {
  current = code;
  for (const [path, texts] of Object.entries(prepare(compiled))) following(texts as Group, section(path));
}

/**
 * What `#messages/PATH` exports: texts that follow the language in use, as `t.title` or `t.welcome({ name })`.
 * Read a text when drawing, never into a module's constant. Its `keys` are known from the start.
 */
export function section<Messages>(path: string): Messages {
  sections[path] ??= {};
  return sections[path] as Messages;
}

/** For a message picked from a table in which only some have arguments. */
export function say<Values>(message: string | ((values: NoInfer<Values>) => string), values: Values): string {
  return typeof message === "string" ? message : message(values);
}

/** For a key from outside, which the table may lack. */
export function lookUp(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return table[key];
}
