import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import acts from "#messages/heroes-phone/acts";
import gifts from "#messages/heroes-phone/gifts";
import receipts from "#messages/heroes-phone/receipts";
import { say } from "../../../lib/messages/messages";
import { heroName } from "../../../shell/badges";
import { fighterName } from "../guardians";
import { creatureName, skillName } from "../names";
import type { Act, OwnView } from "./play";

interface Names {
  city: string;
  target: string;
  creature: string;
  /** The mine's number, the skill, the building or the gift. */
  thing: string;
}

function thing(act: Act, creature: string): string {
  if (act.do === "give") return act.what === "regiment" ? creature : gifts[act.what];
  if ("skill" in act) return skillName(act.skill);
  if ("building" in act) return buildingNames[act.building];
  return "mine" in act ? String(act.mine) : "";
}

function namesIn(act: Act, view: OwnView): Names {
  const side = view.heroes[view.me.hero]?.side ?? "good";
  const creature = "tier" in act && act.tier ? creatureName(view.rules, side, act.tier) : "";
  const guardian = "guardian" in act ? fighterName(view, `guardian:${act.guardian}`) : "";
  return {
    city: "city" in act ? cityNames[act.city] : "",
    target: "target" in act ? heroName(view.heroes, act.target) : guardian,
    creature,
    thing: thing(act, creature),
  };
}

/** An act in a few words, for its confirmation and the outbox. */
export function describe(act: Act, view: OwnView): string {
  return say(acts[act.do], namesIn(act, view));
}

/** The other acts need none: their result comes as news, as a countdown or as a battle. */
export function receipt(act: Act, view: OwnView): string | undefined {
  const some: Partial<Record<Act["do"], (names: Names) => string>> = receipts;
  return some[act.do]?.(namesIn(act, view));
}
