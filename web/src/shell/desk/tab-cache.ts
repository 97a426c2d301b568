import { useEffect, useRef, useState } from "preact/hooks";

const prefix = "heraldo.v1.desk.";

/** A browser may write a tab's storage to disk, where deleting the game would not reach a private note. */
const withoutNotes = (key: string, value: unknown) => (key === "note" ? undefined : value);

function stored<Value>(key: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The value, or while there is none, what it last was in this tab. A phone may discard a tab and rebuild it
 * from its cache while the server is away. Unlike local storage, this goes when the tab is closed.
 */
export function useTabCache<Value>(key: string, value: Value | null): Value | null {
  const [kept] = useState(() => stored<Value>(key));
  const latest = useRef(value);
  latest.current = value;

  useEffect(() => {
    function keep() {
      try {
        if (latest.current)
          sessionStorage.setItem(prefix + key, JSON.stringify(latest.current, withoutNotes));
      } catch {
        // Full or forbidden: the page still has it in memory.
      }
    }
    document.addEventListener("visibilitychange", keep);
    addEventListener("pagehide", keep);
    return () => {
      document.removeEventListener("visibilitychange", keep);
      removeEventListener("pagehide", keep);
      // Where storage is forbidden, even removing throws.
      if (stored(key)) sessionStorage.removeItem(prefix + key);
    };
  }, [key]);

  return value ?? kept;
}
