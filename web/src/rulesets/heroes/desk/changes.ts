// Changes as the server takes them: groups go key by key, and `null` in a list leaves that item alone.

import type { Theme } from "../theme";
import { mergedTheme, themeChanges } from "./own/theme/changes";

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

/** The one list that has no fixed length, and so is replaced whole. */
const goesWhole = (key: string) => key === "banned_skills";

export function merged<Base extends object>(base: Base, changes: object): Base {
  if (Array.isArray(base)) return base.map((old, at) => (changes as unknown[])[at] ?? old) as Base;
  const result = { ...base } as Tree;
  for (const [key, value] of Object.entries(changes)) {
    const old = result[key];
    if (key === "theme") result[key] = mergedTheme(old as Theme, value);
    else result[key] = isTree(old) && isTree(value) && !goesWhole(key) ? merged(old, value) : value;
  }
  return result as Base;
}

/** The least changes that turn one into the other, or `null` if they are the same. */
export function changesBetween(before: object, after: object): object | null {
  const changes: Tree = {};
  for (const [key, value] of Object.entries(after)) {
    const old = (before as Tree)[key];
    if (key === "theme") {
      const inner = themeChanges(old as Theme, value);
      if (inner) changes[key] = inner;
    } else if (goesWhole(key)) {
      if (String(old) !== String(value)) changes[key] = value;
    } else if (isTree(old) && isTree(value)) {
      const inner = changesBetween(old, value);
      if (inner) changes[key] = inner;
    } else if (!Object.is(old, value)) {
      changes[key] = value;
    }
  }
  if (Object.keys(changes).length === 0) return null;
  return Array.isArray(after) ? after.map((_, at) => changes[at] ?? null) : changes;
}
