import { useEffect } from "preact/hooks";
import type { FieldPlan, PlayersMap, Routes } from "../../generated/protocol";
import { gamePath, get, type Viewpoint } from "../http";
import { useRedraw } from "../link/hooks";

const retryMs = 5000;
/** By path. They outlast both their component and a lost signal. */
const replies = new Map<string, unknown>();

/** Asks again when `stamp` changes or the page comes back into sight. */
function useLatest<Reply>(path: string, stamp: unknown): Reply | undefined {
  const redraw = useRedraw();
  useEffect(() => {
    let wanted = true;
    let retry = 0;
    async function ask() {
      clearTimeout(retry);
      if (!wanted || document.hidden) return;
      try {
        const reply = await get(path);
        if (wanted) replies.set(path, reply);
        redraw();
      } catch {
        retry = window.setTimeout(ask, retryMs);
      }
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      wanted = false;
      document.removeEventListener("visibilitychange", ask);
    };
  }, [path, stamp]);
  return replies.get(path) as Reply | undefined;
}

/** Null if the field has no plan, and undefined until that is known. */
export function usePlayersMap(viewpoint: Viewpoint, stamp?: unknown): PlayersMap | null | undefined {
  return useLatest<Routes["GET /api/games/{game}/map"]["reply"]>(gamePath(viewpoint, "map"), stamp)?.map;
}

/** The same for the referee, with the hidden props. */
export function usePlan(game: string, stamp?: unknown): FieldPlan | null | undefined {
  const path = gamePath({ game, desk: true }, "field");
  return useLatest<Routes["GET /api/games/{game}/field"]["reply"]>(path, stamp)?.plan;
}
