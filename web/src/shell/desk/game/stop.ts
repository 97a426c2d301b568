// An emergency stop is as urgent a minute later, so it never expires.
import { asHttpError } from "../../../lib/http";
import type { Outcome } from "../../../lib/link/outbox";
import { commandGame } from "../api";
import { useIsLate } from "../late";
import type { DeskCommand, LiveGame } from "./context";

const retryMs = 1000;
/** A stop that is answered within this raises no alarm. */
const patienceMs = 700;

export async function sendStop(link: LiveGame["link"], stop: DeskCommand): Promise<Outcome> {
  const outcome = await link.send(stop, { lifetimeMs: Infinity });
  function insist() {
    commandGame(link.viewpoint.game, stop, outcome.id).catch((failure) => {
      if ([0, 429].includes(asHttpError(failure).status)) setTimeout(insist, retryMs);
    });
  }
  // The link ended first: the referee left this desk, or the game was started afresh.
  if (!outcome.ok && ["unanswered", "afresh"].includes(outcome.code)) insist();
  return outcome;
}

export function useStopIsLate(link: LiveGame["link"]): boolean {
  return useIsLate(link.pending.find(({ command }) => command.do === "stop_all")?.id, patienceMs);
}
