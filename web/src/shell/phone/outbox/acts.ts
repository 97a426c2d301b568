// What the outbox holds. Each act has a key of its own, so that one tab never overwrites what another has added.

import { randomId } from "../../../lib/http";
import type { Refusal } from "../../../lib/link/outbox";
import { isUnsaved, recall, remember, rememberedKeys } from "../../../lib/storage";
import { store, useStoredUnder } from "../stored";

export interface KeptAct<Command = { do: string }> {
  /** The command's id, however often it is sent. */
  id: string;
  order: number;
  /** A call has none: it follows its hero through a fresh start. */
  game?: string;
  hero: string;
  command: Command;
  /** Tapped by a referee, or by the marshal with this id. The server knows an id by who sent it, so others leave it. */
  desk?: boolean | string;
  /** The game time of the tap. */
  doneMs?: number;
  /** For when there is no view or ruleset left to word them: the act, what to put back, and why it was refused. */
  words?: { act: string; putBack?: string; reason?: string };
  state: "waiting" | "done" | "refused";
  /** It is only sent with its player's say-so, which holds until the game time `agreedUntilMs`. */
  asksFirst?: boolean;
  agreedUntilMs?: number;
  /** A copy has set out and is not accounted for. It may have landed, or still may until this game time. */
  outUntilMs?: number;
  /** While it waits: the latest refusal, which was for a passing reason unless it is `final`. */
  refusal?: Refusal & { final?: boolean };
  /** Its game or its hero is no longer this phone's. */
  leftBehind?: boolean;
}

export const outboxPrefix = "outbox.";

/** Tabs hear of each other's writes late, so a slow one can write back an act that has been put away. */
const forgottenKey = "forgottenActs";
const mostForgotten = 50;
const forgottenIds = () => recall<string[]>(forgottenKey, []);

export function findAct<Command>(id: string, forgotten = forgottenIds()): KeptAct<Command> | null {
  if (forgotten.includes(id)) remember(outboxPrefix + id, null);
  return recall<KeptAct<Command> | null>(outboxPrefix + id, null);
}

/** In the order in which they were done. */
export function keptActs<Command = { do: string }>(): KeptAct<Command>[] {
  const keys = new Set(rememberedKeys().filter((key) => key.startsWith(outboxPrefix)));
  const forgotten = forgottenIds();
  return [...keys]
    .flatMap((key) => findAct<Command>(key.slice(outboxPrefix.length), forgotten) ?? [])
    .sort((one, other) => one.order - other.order || one.id.localeCompare(other.id));
}

export function useKeptActs<Command = { do: string }>(): KeptAct<Command>[] {
  useStoredUnder(outboxPrefix);
  return keptActs();
}

export function putLast<Command>(act: Omit<KeptAct<Command>, "order">): void {
  const order = (keptActs().pop()?.order ?? 0) + 1;
  // It may come back from a spare.
  if (forgottenIds().includes(act.id)) {
    const others = forgottenIds().filter((id) => id !== act.id);
    remember(forgottenKey, others);
  }
  store(outboxPrefix + act.id, { ...act, order } satisfies KeptAct<Command>);
}

export function keepAct<Command>(
  act: Omit<KeptAct<Command>, "id" | "order" | "state">,
  id = randomId(),
): void {
  putLast({ ...act, id, state: "waiting" });
}

/** Changes an act that still waits. Another tab may have ended it meanwhile. */
export function amendAct(id: string, changes: Partial<KeptAct>): void {
  const act = findAct(id);
  if (act?.state === "waiting") store(outboxPrefix + id, { ...act, ...changes });
}

/** An ack outweighs whatever the phone had concluded. */
export function markDone(id: string): void {
  const act = findAct(id);
  if (act) store(outboxPrefix + id, { ...act, state: "done", refusal: undefined, outUntilMs: undefined });
}

export function markRefused(id: string, { code, details }: Refusal): void {
  amendAct(id, { state: "refused", refusal: { code, details }, outUntilMs: undefined });
}

/** Only for an act whose end its player has seen. */
export function forgetAct(id: string): void {
  remember(forgottenKey, [...forgottenIds(), id].slice(-mostForgotten));
  store(outboxPrefix + id, null);
}

/** Ends the acts that nobody can send any more, and keeps them to be shown. */
export function leaveActsBehind(code: string, which: (act: KeptAct) => boolean): void {
  for (const act of keptActs().filter((each) => each.game && !each.leftBehind && which(each))) {
    markRefused(act.id, { code: act.outUntilMs === undefined ? code : "unknown" });
    // Its words are all that is shown, and the command may hold a code.
    store(outboxPrefix + act.id, { ...findAct(act.id), command: { do: act.command.do }, leftBehind: true });
  }
}

/** The browser refused to store it, so it lasts only as long as the page. */
export const isFleeting = ({ id }: KeptAct<unknown>) => isUnsaved(outboxPrefix + id);
