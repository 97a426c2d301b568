// An emergency stop made in the first laptop's last seconds may be missing from the spare's copy. The phones saw it.

import { useEffect } from "preact/hooks";
import t from "#messages/phone/resent";
import type { Identity } from "../../generated/protocol";
import { get } from "../../lib/http";
import { recall } from "../../lib/storage";
import { useKnownSpare } from "./known-spare";
import type { HostLink } from "./links";
import { reportResent } from "./ResentNotice";
import { store } from "./stored";
import { keepUntilSent } from "./unsent";

/** Holds the count of take-overs at the server that showed the stop. */
const stopKey = (game: string) => `stop.${game}.phone`;

async function settleStop(link: HostLink, game: string): Promise<void> {
  // Asked afresh, since a spare at the same address shows its view before the phone knows of the take-over.
  const { takeovers = 0 } = await get<Identity>("/api/me");
  const seenAt = recall<number | null>(stopKey(game), null);
  if (link.view?.emergency) return;
  store(stopKey(game), null);
  if (seenAt !== takeovers - 1) return;
  keepUntilSent(link, { do: "call", kind: "emergency", text: t.stop.call });
  reportResent(game, { id: "stop", act: t.stop.act, problem: t.stop.advice });
}

/** Tells the player and the desk when a stop has vanished in a take-over, with no all clear that this phone saw. */
export function useLostStop(link: HostLink, seated: boolean): void {
  const { game } = link.viewpoint;
  const { takeovers } = useKnownSpare(game);
  const live = seated && link.status === "live";
  const stopped = Boolean(link.view?.emergency);
  useEffect(() => {
    if (!live) return;
    if (stopped) store(stopKey(game), takeovers);
    // If that fails, the link is cut too, and this runs again when it is back.
    else if (recall(stopKey(game), null) !== null) settleStop(link, game).catch(() => {});
  }, [link, game, live, stopped, takeovers]);
}
