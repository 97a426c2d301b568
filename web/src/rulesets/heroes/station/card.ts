// The boxes of a child's card that an act changes. They are always read from the present view, so what the station
// says is right after the act, and again after it is taken back.

import nouns from "#messages/heroes/nouns";
import t from "#messages/station/card";
import type { Battle, Force, HeroesView } from "../../../generated/protocol";
import { list } from "../../../lib/messages/wording";
import { heroName } from "../../../shell/badges";
import { creatureName, skillName, tiers } from "../names";
import type { Act } from "../phone/play";
import { heroIn } from "./view";

export type Box = { hero: string } & (
  | { what: "level" | "magic" | "machines" | "skills" }
  | { what: Force; tier: number }
);

export function boxesOfAct(hero: string, act: Act): Box[] {
  switch (act.do) {
    case "recruit":
      return [{ hero, what: act.to ?? "army", tier: act.tier }];
    case "move":
      return (["army", "reserve"] as const).map((what) => ({ hero, what, tier: act.tier }));
    case "give":
      if (!act.tier) return [];
      return [
        { hero, what: act.from ?? "army", tier: act.tier },
        { hero: act.target, what: "army", tier: act.tier },
      ];
    case "take_star":
      return [{ hero, what: "level" }];
    case "buy_machine":
      return [{ hero, what: "machines" }];
    case "pick_skill":
      return [{ hero, what: "skills" }];
    default:
      return [];
  }
}

export function boxesOfBattle(battle: Battle, view: HeroesView): Box[] {
  const heroes = battle.guardian_name ? [battle.attacker] : [battle.attacker, battle.defender];
  return heroes.flatMap(({ hero, army, lost, lost_reserve }) => {
    const won = hero === battle.winner;
    // The battle does not say which regiments Tactics brought in from the reserve.
    const deploys = heroIn(view, hero)?.skills.includes("tactics");
    const joined = (tier: number) => deploys && army[tier - 1];
    const paid = (tier: number) => tier === battle.sacrifice?.tier || (tier === 1 && battle.raised > 0);
    const inArmy = tiers.filter((tier) => lost[tier - 1] || joined(tier) || (won && paid(tier)));
    const inReserve = tiers.filter((tier) => lost_reserve?.[tier - 1] || joined(tier));
    return [
      ...(won ? [{ hero, what: "level" } as const] : []),
      ...inArmy.map((tier): Box => ({ hero, what: "army", tier })),
      ...inReserve.map((tier): Box => ({ hero, what: "reserve", tier })),
    ];
  });
}

/** "Pikeman: 14". */
function boxText(box: Box, view: HeroesView): string {
  const hero = heroIn(view, box.hero);
  if (!hero) return "";
  if (box.what === "skills") return `${nouns.skills}: ${list(hero.skills.map(skillName)) || "–"}`;
  if (!("tier" in box)) return `${nouns[box.what]}: ${hero[box.what]}`;
  const creature = creatureName(view.rules, hero.side ?? "good", box.tier);
  return `${box.what === "army" ? creature : t.inReserve({ creature })}: ${hero[box.what][box.tier - 1]}`;
}

/** One hero's. A whole army that is lost is said once. */
function boxTexts(boxes: Box[], view: HeroesView): string[] {
  const isWiped = ({ hero, what }: Box) =>
    (what === "army" || what === "reserve") &&
    boxes.filter((box) => box.what === what).length > 1 &&
    !heroIn(view, hero)?.[what].some(Boolean);
  return [...new Set(boxes.map((box) => (isWiped(box) ? `${nouns[box.what]}: 0` : boxText(box, view))))];
}

/** What to write, with whose card it is unless it is all on that of `understood`. */
export function cardText(boxes: Box[], view: HeroesView, understood: string): string {
  const heroes = [...new Set(boxes.map(({ hero }) => hero))];
  const cards = heroes.map((hero) => {
    const own = boxTexts(
      boxes.filter((box) => box.hero === hero),
      view,
    );
    return heroes.some((each) => each !== understood)
      ? `${heroName(view.heroes, hero)} → ${own.join(", ")}`
      : own.join(", ");
  });
  return cards.join(" · ");
}
