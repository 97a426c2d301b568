// The latest commands that this phone sent, for its own hero and for lent ones. A spare's copy may lack them.

import type { ViewEnvelope } from "../../generated/protocol";
import type { Sending } from "../../lib/link/link";
import { recall } from "../../lib/storage";
import { knownSpare } from "./known-spare";
import { store } from "./stored";

export interface SentCommand {
  id: string;
  hero: string;
  command: { do: string };
  inLobby: boolean;
  /** The count of take-overs at the server that has it. Once the count is higher, it is in doubt. */
  takeovers: number;
  /** The game time after which it is too late to send it again. */
  untilMs: number;
  /** The referee's latest correction for this hero when it was sent, and the first one since. */
  correctionBefore?: string;
  correctionAfter?: string;
  /** The server said that it lacks it. */
  lacking?: boolean;
}

export const mostKept = 30;
/** By then the park has moved on, and an old attack would do more harm than a lost one. */
export const staleMs = 5 * 60_000;

export const sentKey = (game: string) => `sent.${game}.phone`;
export const sentIn = (game: string) => recall<SentCommand[]>(sentKey(game), []);

export function amendSent(game: string, id: string, changes: Partial<SentCommand>): void {
  const amended = sentIn(game).map((each) => (each.id === id ? { ...each, ...changes } : each));
  store(sentKey(game), amended);
}

export function forgetSent(game: string, id: string): void {
  const others = sentIn(game).filter((each) => each.id !== id);
  store(sentKey(game), others);
}

export function correctionsIn(view: ViewEnvelope): string[] {
  return (view.me?.messages ?? []).filter(({ kind }) => kind === "correction").map(({ id }) => id);
}

/**
 * Keeps a command while it awaits its answer, and once it is accepted. Of any other outcome the player is told
 * that nothing was done, so it must never be done behind their back.
 */
export async function keepSent(view: ViewEnvelope, sending: Sending<{ do: string }>): Promise<void> {
  const { id, command, atMs, lifetimeMs, expiresMs } = sending;
  const game = view.game.id;
  if (!view.me || command.do === "check_in") return;
  const sent: SentCommand = {
    id,
    hero: view.me.hero,
    command,
    inLobby: view.phase === "lobby",
    takeovers: knownSpare(game).takeovers,
    untilMs: Math.round(atMs + staleMs),
    correctionBefore: correctionsIn(view).pop(),
  };
  const keep = (kept: SentCommand) =>
    store(sentKey(game), [...sentIn(game).filter((each) => each.id !== id), kept].slice(-mostKept));

  // What comes from the outbox stays there until it is answered.
  const keptMeanwhile = expiresMs === undefined && Number.isFinite(lifetimeMs);
  if (keptMeanwhile) keep({ ...sent, untilMs: Math.round(atMs + lifetimeMs) });
  const { ok } = await sending.outcome;
  if (!ok) forgetSent(game, id);
  else if (keptMeanwhile) amendSent(game, id, { untilMs: sent.untilMs });
  else keep(sent);
}

/** A correction does not say which command it voided, so it is noted on all that came before it. */
export function noteCorrections(view: ViewEnvelope): void {
  const latest = correctionsIn(view).pop();
  if (!latest) return;
  for (const { id, hero, correctionBefore, correctionAfter } of sentIn(view.game.id)) {
    if (hero !== view.me?.hero || correctionAfter || correctionBefore === latest) continue;
    amendSent(view.game.id, id, { correctionAfter: latest });
  }
}
