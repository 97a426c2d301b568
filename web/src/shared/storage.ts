// Private browsing may refuse storage, and an older page may have left anything in it: neither may break a page.
const prefix = "heraldo.v1.";

export function recall<Value>(key: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    // The page goes on with what it has in memory.
  }
}
