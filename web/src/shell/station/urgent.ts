// The stop and the roll call's marks. Like a phone's calls, they are kept in the outbox, wait for nothing there and
// never expire.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CommandEnvelope, HostCommand } from "../../generated/protocol";
import { findAct, type KeptAct, keepAct, useKeptActs } from "../phone/outbox/acts";
import { deliverUrgent } from "../phone/unsent";
import type { MarshalLink, MarshalView } from "./view";

export type Urgent = Extract<HostCommand, { do: "stop_all" | "report_safe" }> & Pick<CommandEnvelope, "as">;

export function keepUrgent({ marshal }: MarshalView, command: Urgent): void {
  keepAct({ hero: command.as ?? "", desk: marshal.id, command });
}

/** Those that the server has yet to answer, oldest first. */
export function useUrgent({ marshal }: MarshalView): KeptAct<Urgent>[] {
  return useKeptActs<Urgent>().filter(({ game, desk }) => game === undefined && desk === marshal.id);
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
      void deliverUrgent(link, act).then(() => findAct(act.id) ?? handedOver.delete(act.id));
    }
  });
}
