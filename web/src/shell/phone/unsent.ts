// Calls and answers to the roll call. They are kept in the outbox, but wait for nothing there: they are as true a
// minute later, so they never expire, and whichever tab next has the signal sends them. Each counts once, by its id.

import { useLayoutEffect } from "preact/hooks";
import common from "#messages/common/controls";
import refusals from "#messages/phone/unsentRefusals";
import type { HostCommand } from "../../generated/protocol";
import { explain } from "../refusals";
import type { HostLink } from "./links";
import { forgetAct, type KeptAct, keepAct, keptActs, useKeptActs } from "./outbox/acts";
import { toast } from "./toasts";

type Urgent = Extract<HostCommand, { do: "call" | "report_safe" }>;

/** The link ended before the server had its say, so the next link tries again. */
const undecided = ["unanswered", "afresh", "not_found", "forbidden", "unauthorized"];
const handedOver = new WeakMap<HostLink, Set<string>>();

/** A station in the same browser sends its own. */
const isUrgent = ({ game, desk }: KeptAct) => game === undefined && !desk;
const isCall = ({ command }: KeptAct) => command.do === "call";

export function keepUntilSent(link: HostLink, command: Urgent): void {
  const hero = link.view?.me?.hero;
  if (hero) keepAct({ hero, command });
}

export function useUnsentCall(): boolean {
  return useKeptActs().some(isCall);
}

/** Returns whether a call was among what is dropped. */
export function dropUnsent(): boolean {
  const unsent = keptActs().filter(isUrgent);
  for (const { id } of unsent) forgetAct(id);
  return unsent.some(isCall);
}

/** A station's stop and its marks go the same way. */
export async function deliverUrgent(link: HostLink, { id, command }: KeptAct<HostCommand>): Promise<void> {
  const outcome = await link.send(command, { id, lifetimeMs: Infinity });
  if (!outcome.ok && undecided.includes(outcome.code)) return;
  forgetAct(id);
  if (outcome.ok && outcome.unsaved) toast("done", common.deliveredUnsaved);
  // What expires is an answer to a roll call that is over.
  if (!outcome.ok && outcome.code !== "expired") toast("refused", explain(outcome, refusals));
}

/** Sends what is kept for the heroes of these links. */
export function useUnsentDelivery(links: HostLink[]): void {
  const kept = useKeptActs<Urgent>().filter(isUrgent);
  useLayoutEffect(() => {
    for (const link of links) {
      const ids = handedOver.get(link) ?? new Set();
      handedOver.set(link, ids);
      for (const each of kept) {
        if (each.hero !== link.view?.me?.hero || ids.has(each.id)) continue;
        ids.add(each.id);
        void deliverUrgent(link, each);
      }
    }
  });
}
