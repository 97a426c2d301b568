import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRedraw } from "../../../lib/link/hooks";
import type { Player, PlayerView } from "../links";
import { useStoredUnder } from "../stored";
import { leaveActsBehind, outboxPrefix } from "./acts";
import { Courier, type OutboxRules } from "./courier";

const stepMs = 100;

interface Links<View extends PlayerView, Command extends object> {
  players: Player<View, Command>[];
  dismissal: string | null;
}

/**
 * The outbox of the heroes in `links`, from `usePhoneLinks`. It sends their acts for as long as the component lives,
 * and has it drawn again whenever an act changes, in any tab. `desk` is true on a referee's page, and a marshal's id
 * on a station.
 */
export function useOutbox<View extends PlayerView, Command extends { do: string }>(
  { players, dismissal }: Links<View, Command>,
  rules: OutboxRules<View, Command>,
  desk: boolean | string,
): Courier<View, Command> {
  const redraw = useRedraw();
  const [courier] = useState(() => new Courier(rules, desk, redraw));
  const game = players[0]?.view.game.id;
  courier.players = [...players];
  useStoredUnder(outboxPrefix);

  const waits = !dismissal && courier.next !== undefined;
  useLayoutEffect(() => {
    if (waits) courier.step();
  });
  useEffect(() => {
    if (!waits) return;
    const timer = setInterval(() => courier.step(), stepMs);
    return () => clearInterval(timer);
  }, [courier, waits]);
  // A tap that is still being watched must not go on with links that have stopped.
  useEffect(() => () => void courier.players.splice(0), [courier]);
  // A player's page learns from the server what has become of its seat. A referee's has only this.
  useEffect(() => {
    if (desk && dismissal) leaveActsBehind(dismissal, (act) => act.desk === desk && act.game === game);
  }, [desk, dismissal, game]);
  return courier;
}
