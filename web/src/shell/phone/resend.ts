// After a take-over, sends again what the spare's copy lacks: in order, and with the same ids.

import { useEffect, useRef } from "preact/hooks";
import t from "#messages/phone/resent";
import { useRedraw } from "../../lib/link/hooks";
import type { Outcome, Refusal } from "../../lib/link/outbox";
import { lookUp } from "../../lib/messages/messages";
import { heroName } from "../badges";
import { knownSpare, useKnownSpare } from "./known-spare";
import type { Player, PlayerView } from "./links";
import { reportResent } from "./ResentNotice";
import { amendSent, correctionsIn, forgetSent, noteCorrections, type SentCommand, sentIn } from "./sent";

/** A ruleset's words for its own commands and refusals. */
export interface CommandWords<View, Command> {
  describe(command: Command, view: View): string;
  explain(refusal: Refusal, command?: Command): string;
}

/** Safety may hang on these, so they wait for nothing and never go stale. */
const isUrgent = ({ command }: SentCommand) => command.do === "call" || command.do === "report_safe";

function isDue(sent: SentCommand, { phase }: PlayerView): boolean {
  if (isUrgent(sent)) return true;
  return phase === "lobby" ? sent.inLobby : phase !== "paused";
}

function nextToResend(view: PlayerView): SentCommand | undefined {
  const { takeovers } = knownSpare(view.game.id);
  return sentIn(view.game.id).find((sent) => sent.takeovers < takeovers && isDue(sent, view));
}

/** What was done before the take-over goes before what waits in the outbox. */
export const owesResending = (view: PlayerView) => nextToResend(view) !== undefined;

async function resend<View extends PlayerView, Command extends object>(
  sent: SentCommand,
  own: Player<View, Command>,
  view: View,
  words: CommandWords<View, Command>,
  takeovers: number,
): Promise<void> {
  const { id, hero, correctionAfter } = sent;
  const game = view.game.id;
  const command = sent.command as Command;
  const lent = hero !== own.id;
  const send = (expiresMs?: number) =>
    own.link.sendAgain({ ...command, ...(lent && { as: hero }) }, id, expiresMs);
  const isUndecided = (outcome: Outcome) =>
    !outcome.ok && (own.link.dismissal || outcome.code === "unanswered" || outcome.code === "paused");

  function settle(problem?: string) {
    const act = lookUp(t.urgent, sent.command.do) ?? words.describe(command, view);
    reportResent(game, { id, act: lent ? `${heroName(view.heroes, hero)}: ${act}` : act, problem });
    if (problem) forgetSent(game, id);
    else amendSent(game, id, { takeovers, lacking: false });
  }

  if (!sent.lacking) {
    // Already expired, it can have no new effect: only an id that the server has is acknowledged.
    const asked = await send(0);
    if (!isUndecided(asked)) amendSent(game, id, asked.ok ? { takeovers } : { lacking: true });
    return;
  }
  // The copy lacks a correction that came after it, and that may have voided it.
  if (!isUrgent(sent) && correctionAfter && !correctionsIn(view).includes(correctionAfter)) {
    return settle(t.corrected);
  }
  const outcome = await send(isUrgent(sent) ? undefined : sent.untilMs);
  if (!isUndecided(outcome)) settle(outcome.ok ? undefined : words.explain(outcome));
}

/** `players` are all the heroes on this phone, its own first. Each step is stored, so a reload goes on from there. */
export function useResending<View extends PlayerView, Command extends object>(
  game: string,
  players: Player<View, Command>[],
  words: CommandWords<View, Command>,
): void {
  const { takeovers } = useKnownSpare(game);
  const busy = useRef(false);
  const redraw = useRedraw();

  useEffect(() => {
    for (const { view } of players) noteCorrections(view);
    const [own] = players;
    if (busy.current || own?.link.status !== "live" || own.link.dismissal) return;
    const next = nextToResend(own.view);
    if (!next || players.some(({ link }) => link.pending.some(({ id }) => id === next.id))) return;
    const player = players.find(({ id }) => id === next.hero);
    // A lent hero's view comes a moment later.
    if (!player && own.view.me.borrowed.includes(next.hero)) return;
    busy.current = true;
    void resend(next, own, (player ?? own).view, words, takeovers).then(() => {
      busy.current = false;
      redraw();
    });
  });
}
