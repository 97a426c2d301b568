import type { SendOptions } from "../lib/link/link";
import type { Outcome, Refusal } from "../lib/link/outbox";

/** These decide all later play again, which takes a while in a long game. */
export const isVoid = (command: { do: string } | null) => command?.do === "void" || command?.do === "rewind";

/** A void gains nothing only if somebody was quicker: another desk, or this one before a reload. */
export function ofVoid<Refused extends Refusal>(refusal: Refused): Refused {
  return refusal.code === "no_gain" ? { ...refusal, code: "voided_already" } : refusal;
}

interface Sender<Command> {
  status: string;
  send(command: Command, options?: SendOptions): Promise<Outcome>;
}

/** Waits for the answer for as long as the server is heard. Under one id it counts once, however often it is sent. */
export async function sendVoid<Command>(
  link: Sender<Command>,
  command: Command,
  id?: string,
): Promise<Outcome> {
  const outcome = await link.send(command, { id });
  if (outcome.ok) return outcome;
  const isAwaited = outcome.code === "unanswered" && link.status !== "cut";
  return isAwaited ? sendVoid(link, command, outcome.id) : ofVoid(outcome);
}
