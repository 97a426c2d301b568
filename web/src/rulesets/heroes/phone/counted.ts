// The hero as its player takes it to be, with the acts that wait in the outbox. This only keeps a tally of what
// changed hands in the park: it checks nothing, and the server's word replaces it.

import type { Troops } from "../../../generated/protocol";
import { countOf } from "../resources";
import { isPaidFor } from "./outbox-rules";
import { type Act, type Ally, ally, type OwnView } from "./play";

const noTroops = (): Troops => [0, 0, 0, 0, 0];

function gainResource({ resources, carry }: Ally): void {
  if (countOf(resources) < carry.resources) resources.raw++;
}

function loseResource({ resources }: Ally, order: ("raw" | "traded")[]): void {
  const kind = order.find((each) => resources[each] > 0);
  if (kind) resources[kind]--;
}

function takeRegiment(troops: Troops, tier = 0): number {
  const units = troops[tier - 1] ?? 0;
  if (units) troops[tier - 1] = 0;
  return units;
}

function count(hero: Ally, act: Act): void {
  if (isPaidFor(act) && !act.pay) loseResource(hero, act.do === "trade" ? ["raw"] : ["traded", "raw"]);
  switch (act.do) {
    case "take_resource":
    case "withdraw":
      gainResource(hero);
      break;
    case "take_artifact":
      hero.artifacts = Math.min(hero.artifacts + 1, hero.carry.artifacts);
      break;
    case "take_star":
      if (!hero.star) hero.level++;
      hero.star = true;
      break;
    case "deposit":
      hero.resources = { raw: 0, traded: 0 };
      break;
    case "buy_machine":
      hero.machines++;
      break;
    case "pick_skill":
      hero.skills.push(act.skill);
      hero.picks = Math.max(0, hero.picks - 1);
      break;
    case "move": {
      const units = takeRegiment(hero[act.to === "army" ? "reserve" : "army"], act.tier);
      hero[act.to][act.tier - 1] = units + (hero[act.to][act.tier - 1] ?? 0);
      break;
    }
    case "give":
      if (act.what === "resource") loseResource(hero, ["raw", "traded"]);
      if (act.what === "artifact") hero.artifacts = Math.max(0, hero.artifacts - 1);
      if (act.what === "regiment") takeRegiment(hero[act.from ?? "army"], act.tier);
      break;
    case "abandon":
      Object.assign(hero, { work: null, job: null });
      break;
    case "leave":
      hero.entrenched = null;
      break;
    case "return":
      hero.pacified = false;
      if (hero.status === "defeated") hero.status = "respawning";
      if (hero.status === "fled") Object.assign(hero, { status: "active", out_of_play: false });
      break;
    case "claim_win":
      hero.level++;
      takeRegiment(hero.army, act.tier);
      break;
    case "concede":
      Object.assign(hero, { status: "defeated", out_of_play: true, work: null, job: null, entrenched: null });
      Object.assign(hero, { resources: { raw: 0, traded: 0 }, artifacts: 0, pacified: false });
      // With Tactics, the server's die says what is left.
      if (!hero.skills.includes("tactics")) Object.assign(hero, { army: noTroops(), reserve: noTroops() });
      break;
  }
}

/** Out of reach, a wait whose time is up has probably ended. */
export function hasOutwaited({ job, back }: Ally, nowMs: number): boolean {
  return nowMs > ((back ?? job)?.until_ms ?? Infinity);
}

/** Out of reach, a battle whose questions have run out has gone on by their defaults. */
export function wentOnUnheard(view: OwnView, nowMs: number): boolean {
  const waits = ally(view, view.me.hero).in_battle ? (view.battle?.waiting ?? []) : [];
  return waits.length > 0 && waits.every(({ until_ms }) => nowMs > until_ms);
}

export function countedHero(known: Ally, waiting: Act[], outwaited: boolean): Ally {
  if (waiting.length === 0 && !outwaited) return known;
  const hero: Ally = JSON.parse(JSON.stringify(known));
  if (outwaited && hero.back) Object.assign(hero, { status: "active", out_of_play: false, back: null });
  else if (outwaited) Object.assign(hero, { work: null, job: null });
  for (const act of waiting) count(hero, act);
  return hero;
}
