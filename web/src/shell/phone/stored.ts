import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../../lib/link/hooks";
import { recall, remember } from "../../lib/storage";

const watchers = new Set<(key: string) => void>();

export function store(key: string, value: unknown): void {
  remember(key, value);
  for (const watcher of watchers) watcher(key);
}

/** Draws the component again when a key that begins so has changed, in any tab. */
export function useStoredUnder(prefix: string): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const watcher = (changed: string) => changed.startsWith(prefix) && redraw();
    watchers.add(watcher);
    addEventListener("storage", redraw);
    return () => {
      watchers.delete(watcher);
      removeEventListener("storage", redraw);
    };
  }, [prefix, redraw]);
}

/** A value that outlives a reload and is shared by this browser's tabs. Change it with `store`. */
export function useStored<Value>(key: string, fallback: Value): Value {
  useStoredUnder(key);
  return recall(key, fallback);
}
