import { useEffect, useState } from "preact/hooks";

/** Whether the same thing has been awaited for that long. `awaited` names it, and is `undefined` while there is none. */
export function useIsLate(awaited: string | undefined, patienceMs: number): boolean {
  const [late, setLate] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setLate(awaited), patienceMs);
    return () => {
      clearTimeout(timer);
      setLate(undefined);
    };
  }, [awaited, patienceMs]);
  return awaited !== undefined && awaited === late;
}
