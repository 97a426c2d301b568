// How the outbox treats each of a hero's acts.

import putBacks from "#messages/heroes-phone/putBack";
import type { Refusal } from "../../../lib/link/outbox";
import { heroName } from "../../../shell/badges";
import type { OutboxRules } from "../../../shell/phone/outbox/courier";
import { refusalText } from "../refusals";
import { describe } from "./describe";
import { type Act, ally, type OwnView } from "./play";
import { barredByEvent } from "./proclaimed";

/** These fall on an enemy who has to be there, and to know. */
export const isFight = (act: Act) => ["attack", "siege", "use", "challenge"].includes(act.do);

function asksFirst(act: Act): boolean {
  return isFight(act) || (act.do === "entrench" && Boolean(act.relieve));
}

/** The server's word on the act. The hero's situation comes first in it, so one verb can speak for most others. */
function verdictOn(act: Act, { can, phase }: OwnView): string | undefined {
  switch (act.do) {
    case "pick_skill":
      return can.hero.pick_skill[act.skill];
    case "move":
      return can.hero.move[act.to][act.tier - 1];
    case "give":
      return can.hero.give[act.what];
    case "abandon":
    case "leave":
      return can.hero[act.do];
    case "entrench":
    case "return":
      return can[act.city][act.do];
    case "deny_claim":
      return phase === "paused" ? phase : undefined;
    default:
      return can.hero.take_star;
  }
}

function obstacle(act: Act, view: OwnView): string | undefined {
  const verdict = verdictOn(act, view) ?? "ok";
  if (["not_started", "paused", "in_battle", "busy"].includes(verdict)) return verdict;
  // A timer ends these two. Any other way of being out of play needs an act, which would wait behind this one.
  const { status } = ally(view, view.me.hero);
  if (verdict === "out_of_play" && act.do !== "return" && ["respawning", "frozen"].includes(status))
    return verdict;
  const targetFights = "target" in act && view.can.targets[act.target] === "target_in_battle";
  return targetFights && !isFight(act) ? "target_in_battle" : undefined;
}

function putBack(act: Act, view: OwnView): string | undefined {
  if (act.do === "take_resource") return putBacks.resource({ mine: act.mine });
  if (act.do === "take_artifact") return putBacks.artifact;
  if (act.do === "take_star") return putBacks.star;
  if (act.do === "withdraw") return putBacks.withdrawn;
  if (act.do === "deposit") return putBacks.stored;
  if (act.do === "give" && act.what !== "regiment") {
    return putBacks.given({ hero: heroName(view.heroes, act.target) });
  }
  return isPaidFor(act) && act.pay === "hand" ? putBacks.paid : undefined;
}

type Purchase = Extract<Act, { do: "recruit" | "buy_machine" | "build" | "study" | "trade" }>;

export function isPaidFor(act: Act): act is Purchase {
  return ["recruit", "buy_machine", "build", "study", "trade"].includes(act.do);
}

export function explainRefusal(refusal: Refusal, act?: Act, view?: OwnView): string {
  const event = view && barredByEvent(view, view.time_ms, refusal.code, act);
  if (event) return event;
  const lacksRaw = act?.do === "trade" && refusal.code === "no_resource";
  return refusalText(lacksRaw ? { code: refusal.code, details: { what: "raw" } } : refusal);
}

export const outboxRules: OutboxRules<OwnView, Act> = {
  describe,
  explain: explainRefusal,
  putBack,
  asksFirst,
  obstacle,
  // Behind an act that waits for the work to end, there would be nothing left to abandon.
  overtakes: (act) => ["abandon", "pick_skill", "deny_claim"].includes(act.do),
  // The signal failed under the shout, so the two fought on their cards. They must not fight again.
  isReplacedBy: (act, later) =>
    act.do === "attack" &&
    (later.do === "concede" || (later.do === "claim_win" && later.target === act.target)),
};
