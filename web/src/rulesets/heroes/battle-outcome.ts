import t from "#messages/heroes/battle";
import type { Battle, HouseRules, Side, Troops } from "../../generated/protocol";
import { list } from "../../lib/messages/wording";
import { fighterName, isGuardian, type WithGuardians } from "./guardians";
import { creatureName } from "./names";

/** What an account needs of a view. */
export interface Cast extends WithGuardians {
  rules: HouseRules;
  heroes: Record<string, { name: string; number: number; side: Side | null } | undefined>;
}

export function sideOf(cast: Cast, hero: string): Side {
  return cast.heroes[hero]?.side ?? "good";
}

/** For colours: a guardian has no side. */
export const bannerOf = (cast: Cast, hero: string) => (isGuardian(hero) ? "none" : sideOf(cast, hero));

export function troopName(cast: Cast, hero: string, tier: number): string {
  return isGuardian(hero) ? t.tier({ tier }) : creatureName(cast.rules, sideOf(cast, hero), tier);
}

export function regimentText(cast: Cast, hero: string, tier: number, units: number): string {
  return `${units} × ${troopName(cast, hero, tier)}`;
}

function troopsText(cast: Cast, hero: string, troops: Troops): string {
  return list(
    troops.flatMap((units, index) => (units > 0 ? [regimentText(cast, hero, index + 1, units)] : [])),
  );
}

/** "1 resource and 2 artifacts"; empty for none of either. */
export function goodsText(resources: number, artifacts: number): string {
  const goods = [
    resources > 0 ? t.resources({ amount: resources }) : "",
    artifacts > 0 ? t.artifacts({ amount: artifacts }) : "",
  ];
  return list(goods.filter(Boolean));
}

/** What a battle cost and gave, a sentence for each thing. */
export function outcomeLines(battle: Battle, cast: Cast): string[] {
  const { loot, sacrifice, winner, raised } = battle;
  const lines: string[] = [];
  for (const { hero, lost, lost_reserve } of [battle.attacker, battle.defender]) {
    // What an ambush takes from a guardian is only out of that battle.
    if (isGuardian(hero)) continue;
    const name = fighterName(cast, hero);
    if (lost.some(Boolean)) lines.push(t.lost({ hero: name, troops: troopsText(cast, hero, lost) }));
    if (lost_reserve) lines.push(t.lostReserve({ hero: name, troops: troopsText(cast, hero, lost_reserve) }));
  }
  if (loot && loot.resources + loot.artifacts > 0) {
    lines.push(t.loot({ things: goodsText(loot.resources, loot.artifacts) }));
  }
  if (loot?.resources_lost) lines.push(t.spilt({ things: t.resources({ amount: loot.resources_lost }) }));
  if (loot?.artifacts_dropped)
    lines.push(t.dropped({ things: t.artifacts({ amount: loot.artifacts_dropped }) }));
  if (winner && sacrifice) {
    lines.push(
      t.sacrificed({
        hero: fighterName(cast, winner),
        troops: regimentText(cast, winner, sacrifice.tier, sacrifice.units),
      }),
    );
  }
  if (winner && raised > 0) lines.push(t.raised({ troops: regimentText(cast, winner, 1, raised) }));
  return lines;
}
