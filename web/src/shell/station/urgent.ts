// The stop and the roll call's marks. Like a phone's calls, they are kept in the outbox, wait for nothing there and
// never expire.

import { useLayoutEffect, useRef } from "preact/hooks";
import common from "#messages/common/controls";
import type { CommandEnvelope, HostCommand } from "../../generated/protocol";
import { findAct, forgetAct, type KeptAct, keepAct, useKeptActs } from "../phone/outbox/acts";
import { toast } from "../phone/toasts";
import { explain } from "../refusals";
import type { MarshalLink, MarshalView } from "./view";

export type Urgent = Extract<HostCommand, { do: "stop_all" | "report_safe" }> & Pick<CommandEnvelope, "as">;

/** The link ended before the server had its say. */
const undecided = ["unanswered", "afresh", "not_found", "unauthorized"];

export function keepUrgent({ marshal }: MarshalView, command: Urgent): void {
  keepAct({ hero: command.as ?? "", desk: marshal.id, command });
}

/** Those that the server has yet to answer, oldest first. */
export function useUrgent({ marshal }: MarshalView): KeptAct<Urgent>[] {
  return useKeptActs<Urgent>().filter(({ game, desk }) => game === undefined && desk === marshal.id);
}

async function deliver(link: MarshalLink, { id, command }: KeptAct<Urgent>): Promise<void> {
  const outcome = await link.send(command, { id, lifetimeMs: Infinity });
  if (!outcome.ok && undecided.includes(outcome.code)) return;
  forgetAct(id);
  if (outcome.ok && outcome.unsaved) toast("done", common.deliveredUnsaved);
  // What expires is a mark of a roll call that is over.
  if (!outcome.ok && outcome.code !== "expired") toast("refused", explain(outcome));
}

export function useUrgentDelivery(link: MarshalLink, view: MarshalView): void {
  const kept = useUrgent(view);
  const handedOver = useRef(new Set<string>()).current;
  useLayoutEffect(() => {
    for (const act of kept) {
      // One child's marks go in turn, so that the last one stands.
      if (handedOver.has(act.id) || kept.find(({ hero }) => hero === act.hero) !== act) continue;
      handedOver.add(act.id);
      // One that a spare lacks comes back under the same id.
      void deliver(link, act).then(() => findAct(act.id) ?? handedOver.delete(act.id));
    }
  });
}
