import { useEffect, useRef } from "preact/hooks";
import type { Call } from "../../generated/protocol";
import { raiseAlert, unlockSoundOnTap } from "../../shared/alerts";

/** Sounds and buzzes for each new call: the referee is watching the field, not the screen. */
export function useRinging(calls: readonly Call[]): void {
  const heard = useRef(new Set(calls.map(({ id }) => id)));
  useEffect(unlockSoundOnTap, []);
  useEffect(() => {
    const fresh = calls.filter((call) => call.open && !heard.current.has(call.id));
    for (const { id } of fresh) heard.current.add(id);
    if (fresh.length > 0) raiseAlert(fresh.some(({ kind }) => kind === "emergency") ? "danger" : "question");
  }, [calls]);
}
