import { inKeyOrder } from "../json";

export interface Change {
  path: string[];
  value?: unknown;
}

function changed(parent: unknown, [key, ...rest]: string[], change: Change): unknown {
  if (key === undefined) return change.value;
  const copy: Record<string, unknown> = { ...(parent as object) };
  const isNew = !(key in copy);
  if (rest.length === 0 && !("value" in change)) delete copy[key];
  else copy[key] = changed(copy[key], rest, change);
  // A whole view has guardians and a game's own skills in that order, so their lists do not move at a reconnect.
  return isNew ? inKeyOrder(copy) : copy;
}

/** A new view that shares with the old one whatever did not change. */
export function applyPatch<View>(view: View, changes: Change[]): View {
  return changes.reduce((result, change) => changed(result, change.path, change) as View, view);
}
