// What the server last said of its spare. It is stored, since it is needed just when the server has gone.

import { useEffect } from "preact/hooks";
import type { Identity } from "../../generated/protocol";
import { get } from "../../lib/http";
import { usePolled } from "../../lib/polling";
import { recall } from "../../lib/storage";
import { store, useStored } from "./stored";

export interface KnownSpare {
  url: string | null;
  /** How often a spare has taken over. */
  takeovers: number;
  /** The private code, which gets the hero back at another address. */
  code: string;
}

const checkMs = 30_000;
const none: KnownSpare = { url: null, takeovers: 0, code: "" };

export const spareKey = (game: string) => `spare.${game}.phone`;
export const knownSpare = (game: string) => recall(spareKey(game), none);
export const useKnownSpare = (game: string) => useStored(spareKey(game), none);

export function noteSpare({ game, spare = null, takeovers = 0, recovery_code: code }: Identity): void {
  store(spareKey(game), { url: spare, takeovers, code } satisfies KnownSpare);
}

/** Asks whenever the link comes alive, since another laptop may be answering now, and then now and again. */
export function useSpareUpdates(live: boolean): void {
  const { refresh } = usePolled(async () => {
    if (live) noteSpare(await get<Identity>("/api/me"));
  }, checkMs);
  useEffect(() => {
    if (live) refresh();
  }, [live, refresh]);
}
