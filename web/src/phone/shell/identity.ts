import { useCallback, useEffect, useState } from "preact/hooks";
import type { Identity, Lobby } from "../../generated/protocol";
import { asHttpError, request } from "../../shared/http";

const retryMs = 1000;
const requestMs = 4000;

/** Asks until the server gives a verdict: `null` is its "no". */
async function insist<Reply>(method: "GET" | "POST", path: string, body?: unknown): Promise<Reply | null> {
  for (;;) {
    try {
      return await request<Reply>(method, path, body, requestMs);
    } catch (error) {
      const { status } = asHttpError(error);
      if (status >= 400 && status < 500) return null;
      await new Promise((resume) => setTimeout(resume, retryMs));
    }
  }
}

interface Known {
  /** `undefined` until the server has said; `null` for a stranger. */
  identity?: Identity | null;
  /** The join code in the address is another game's than this hero's, or the hero was removed. */
  invited?: boolean;
}

/** The hero whose cookie this browser holds. */
export function useIdentity(joinCode?: string) {
  const [known, setKnown] = useState<Known>({});

  const identify = useCallback(async (code?: string) => {
    const identity = await insist<Identity>("GET", "/api/me");
    const lobby = identity && code ? await insist<Lobby>("POST", "/api/lobby", { code }) : null;
    setKnown({ identity, invited: lobby !== null && (lobby.game !== identity?.game || identity.removed) });
  }, []);

  useEffect(() => void identify(joinCode), [identify, joinCode]);
  return { ...known, refresh: useCallback(() => identify(), [identify]) };
}
