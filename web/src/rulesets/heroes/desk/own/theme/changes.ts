// A theme's changes as the server takes them: `null` clears, and a text goes whole, with all its languages.
import { canonicalJson } from "../../../../../lib/json";
import type { Theme } from "../../../theme";

type Tree = Record<string, unknown>;

const isGroup = (key: string) => !["name", "plural", "gender", "icon", "colour", "story"].includes(key);
const isBlank = (value: unknown) => !value || Object.keys(value).length === 0;

export function mergedTheme(theme: Theme | undefined, changes: object | null): Theme {
  const result: Tree = changes ? { ...theme } : {};
  for (const [key, value] of Object.entries(changes ?? {})) {
    result[key] = isGroup(key) ? mergedTheme(result[key] as Theme, value) : value;
    if (isBlank(result[key])) delete result[key];
  }
  return result;
}

/** The least changes that turn one into the other, or `null` if they are the same. */
export function themeChanges(before: Theme = {}, after: Theme = {}): Theme | null {
  const changes: Tree = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, next] = [before, after].map((theme) => (theme as Tree)[key]);
    if (canonicalJson(old ?? null) === canonicalJson(next ?? null)) continue;
    changes[key] = next && isGroup(key) ? themeChanges(old as Theme, next) : (next ?? null);
  }
  return isBlank(changes) ? null : changes;
}
