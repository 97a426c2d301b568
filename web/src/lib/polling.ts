import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { asHttpError, type HttpError } from "./http";

export interface Polled<Value> {
  /** The last good answer: it stays when the server goes. */
  value: Value | null;
  error: HttpError | null;
  /** Asks again now. */
  refresh(): void;
}

/** Asks again and again, one request at a time. `ask` is given its own last answer, and so is `everyMs`. */
export function usePolled<Value>(
  ask: (last: Value | null) => Promise<Value>,
  everyMs: number | ((last: Value | null) => number),
): Polled<Value> {
  const [state, setState] = useState<Omit<Polled<Value>, "refresh">>({ value: null, error: null });
  const latestAsk = useRef(ask);
  latestAsk.current = ask;
  const hurry = useRef(() => {});

  useEffect(() => {
    let mounted = true;
    async function poll() {
      let value: Value | null = null;
      while (mounted) {
        const hurried = new Promise<void>((resolve) => {
          hurry.current = resolve;
        });
        let error: HttpError | null = null;
        try {
          value = await latestAsk.current(value);
        } catch (failure) {
          error = asHttpError(failure);
        }
        if (mounted) setState({ value, error });
        const restMs = typeof everyMs === "number" ? everyMs : everyMs(value);
        await Promise.race([hurried, new Promise((resolve) => setTimeout(resolve, error ? 1000 : restMs))]);
      }
    }
    void poll();
    return () => {
      mounted = false;
    };
  }, [everyMs]);

  return { ...state, refresh: useCallback(() => hurry.current(), []) };
}
