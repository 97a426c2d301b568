// The acts that the server has lately accepted. A spare's copy may lack the last of them, which are on the children's
// cards by then. Those go back into the outbox, which says anew what to write.

import { useEffect } from "preact/hooks";
import type { Link, Sending } from "../../lib/link/link";
import { recall, remember } from "../../lib/storage";
import { findAct, type KeptAct, keptActs, putLast } from "../phone/outbox/acts";
import { mostKept, staleMs } from "../phone/sent";
import { type MarshalView, stationKey } from "./view";

export interface Accepted {
  act: KeptAct;
  /** The game time. */
  atMs: number;
  /** The count of take-overs at the server that has it. Once the count is higher, it is in doubt. */
  takeovers: number;
}

export const acceptedKey = stationKey("accepted");
export const acceptedActs = () => recall<Accepted[]>(acceptedKey, []);

const allBut = (id?: string) => acceptedActs().filter(({ act }) => act.id !== id);

async function note(sending: Sending<object>, lastAct: string | undefined, takeovers: number): Promise<void> {
  const { id, command, atMs } = sending;
  // A fight is not in the outbox: it falls on somebody who has to be there.
  const act = findAct<{ do: string }>(id);
  const takesBack = "do" in command && command.do === "void";
  if (!(await sending.outcome).ok) return;
  if (takesBack) remember(acceptedKey, allBut(lastAct));
  else if (act) remember(acceptedKey, [...allBut(id), { act, atMs, takeovers }].slice(-mostKept));
}

/** Those that were done first go first. */
function putBackInOutbox(acts: KeptAct[]): void {
  const later = keptActs().filter(({ state }) => state === "waiting");
  for (const act of acts) putLast({ ...act, state: "waiting", outUntilMs: undefined, refusal: undefined });
  for (const act of later) putLast(act);
}

async function recover<View extends MarshalView, Command extends object>(
  link: Link<View, Command>,
  takeovers: number,
): Promise<void> {
  const inDoubt = acceptedActs().filter((each) => each.takeovers < takeovers);
  // Already expired, the question has no effect: only an id that the server has is acknowledged.
  const answers = await Promise.all(
    inDoubt.map(({ act }) => link.sendAgain(act.command as Command, act.id, 0)),
  );
  if (answers.some((answer) => !answer.ok && answer.code !== "expired")) return;

  const hasLanded = ({ act }: Accepted) => answers.some(({ id, ok }) => ok && id === act.id);
  const isSettled = (each: Accepted) => each.takeovers >= takeovers || hasLanded(each);
  // Read again, since another tab may have been quicker.
  const all = acceptedActs();
  const lacking = all.filter((each) => !isSettled(each) && link.clock.now() < each.atMs + staleMs);
  if (lacking.length > 0) putBackInOutbox(lacking.map(({ act }) => act));
  remember(
    acceptedKey,
    all.filter(isSettled).map((each) => ({ ...each, takeovers })),
  );
}

export function useRecoveryOfActs<View extends MarshalView, Command extends object>(
  link: Link<View, Command>,
  takeovers: number,
): void {
  link.onSend = (sending) => note(sending, link.view?.marshal.last_act?.id, takeovers);
  const live = link.status === "live";
  useEffect(() => {
    if (live) void recover(link, takeovers);
  }, [link, live, takeovers]);
}
