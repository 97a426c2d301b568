import { useEffect } from "preact/hooks";
import type { Lobby } from "../../../generated/protocol";
import { isPassing, post } from "../../../lib/http";
import { moveOnTo } from "../navigation";

const retryMs = 1000;

/** Deleting a game that was started afresh gives its join code and its players back to the old one. So goes the desk. */
export function useReturnToPredecessor(deleted: boolean, code: string | undefined): void {
  useEffect(() => {
    if (!deleted || !code) return undefined;
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      try {
        const { game } = await post<Lobby>("/api/lobby", { code });
        if (wanted) moveOnTo(game);
      } catch (error) {
        if (isPassing(error)) setTimeout(ask, retryMs);
      }
    }
    void ask();
    return () => {
      wanted = false;
    };
  }, [deleted, code]);
}
