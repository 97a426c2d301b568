// Calls and answers to the roll call. They are as true a minute later, so they never expire, and they outlive
// the page: whichever tab next has the signal sends them. Each keeps its id, so it counts once.

import { useLayoutEffect } from "preact/hooks";
import common from "#messages/common/controls";
import refusals from "#messages/phone/unsentRefusals";
import type { HostCommand } from "../../generated/protocol";
import { randomId } from "../../lib/http";
import { recall } from "../../lib/storage";
import { explain } from "../refusals";
import type { HostLink } from "./links";
import { store, useStored } from "./stored";
import { toast } from "./toasts";

export interface Unsent {
  id: string;
  /** No game is named: a call follows its hero through a fresh start. */
  hero: string;
  command: Extract<HostCommand, { do: "call" | "report_safe" }>;
}

export const unsentKey = "kept";
/** The link ended before the server had its say, so the next link tries again. */
const undecided = ["unanswered", "afresh", "not_found", "forbidden", "unauthorized"];
const handedOver = new WeakMap<HostLink, Set<string>>();

export function keepUntilSent(link: HostLink, command: Unsent["command"]): void {
  const hero = link.view?.me?.hero;
  if (hero) store(unsentKey, [...recall<Unsent[]>(unsentKey, []), { id: randomId(), hero, command }]);
}

export function useUnsentCall(): boolean {
  return useStored<Unsent[]>(unsentKey, []).some(({ command }) => command.do === "call");
}

/** Returns whether a call was among what is dropped. */
export function dropUnsent(): boolean {
  const hadCall = recall<Unsent[]>(unsentKey, []).some(({ command }) => command.do === "call");
  store(unsentKey, null);
  return hadCall;
}

async function deliver(link: HostLink, { id, command }: Unsent): Promise<void> {
  const outcome = await link.send(command, { id, lifetimeMs: Infinity });
  if (!outcome.ok && undecided.includes(outcome.code)) return;
  const others = recall<Unsent[]>(unsentKey, []).filter((each) => each.id !== id);
  store(unsentKey, others.length > 0 ? others : null);
  if (outcome.ok && outcome.unsaved) toast("done", common.deliveredUnsaved);
  // What expires is an answer to a roll call that is over.
  if (!outcome.ok && outcome.code !== "expired") toast("refused", explain(outcome, refusals));
}

/** Sends what is kept for the heroes of these links. */
export function useUnsentDelivery(links: HostLink[]): void {
  const kept = useStored<Unsent[]>(unsentKey, []);
  useLayoutEffect(() => {
    for (const link of links) {
      const ids = handedOver.get(link) ?? new Set();
      handedOver.set(link, ids);
      for (const each of kept) {
        if (each.hero !== link.view?.me?.hero || ids.has(each.id)) continue;
        ids.add(each.id);
        void deliver(link, each);
      }
    }
  });
}
