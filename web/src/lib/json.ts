export function inKeyOrder(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The same text for the same JSON, in whatever order its keys come. The marks of what was printed rest on it. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_key, each) => inKeyOrder(each));

export function sameJson(one: unknown, other: unknown): boolean {
  return one === other || canonicalJson(one) === canonicalJson(other);
}

/** The keys of `Shape` that hold a `Value`. */
export type KeysOf<Shape, Value> = {
  [Key in keyof Shape]-?: Shape[Key] extends Value ? Key : never;
}[keyof Shape];
