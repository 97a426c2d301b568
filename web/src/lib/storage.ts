const prefix = "heraldo.v1.";

/** Private browsing may refuse storage: then values last as long as the page. */
const unsaved = new Map<string, string>();

export function recall<Value>(key: string, fallback: Value): Value {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(prefix + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** `null` forgets the key. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

export const isUnsaved = (key: string) => unsaved.has(key);

export function rememberedKeys(): string[] {
  const keys = [...unsaved.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return [...keys, ...ours.map((key) => key.slice(prefix.length))];
  } catch {
    return keys;
  }
}

/** Calls back when another tab changes the key. Returns how to stop. */
export function onChangeElsewhere(key: string, callback: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === prefix + key && callback();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
