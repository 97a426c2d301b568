import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import phrases from "#messages/heroes/events";
import sideNames from "#messages/heroes/sides";
import type { HeroesEvent, HeroesView } from "../../../generated/protocol";
import { say } from "../../../lib/messages/messages";
import { momentText } from "../../../lib/time";
import { goodsText, troopName } from "../battle-outcome";
import { fighterName, isGuardian } from "../guardians";
import { propName, skillName } from "../names";
import { effectText } from "../proclamations/effect-text";
import { countOf } from "../resources";

/** Who is who. Any view of the game will do. */
export type Cast = Pick<HeroesView, "heroes" | "rules" | "guardians">;

/** Book-keeping, and the steps of a battle, which its account shows better. */
const minor = [
  "props_laid",
  "paid",
  "visit_began",
  "visit_ended",
  "grace_began",
  "grace_ended",
  "truce_began",
  "cooldown_began",
  "question_asked",
  "question_closed",
  "deploy_chosen",
  "deployed",
  "skill_rolled",
  "bonuses_counted",
  "die_rolled",
  "troops_lost",
  "battle_ended",
  "fight_conceded",
] as const;

type Minor = (typeof minor)[number];

function isWorthTelling(type: HeroesEvent["type"]): type is Exclude<typeof type, Minor> {
  return !(minor as readonly string[]).includes(type);
}

function choosePhrase(event: HeroesEvent): keyof typeof phrases | null {
  switch (event.type) {
    case "joined":
      return event.side ? "joined late" : "joined";
    case "victory_claimed":
    case "ended":
      return event.winner === "draw" ? `${event.type} draw` : event.type;
    case "time_limit_set":
      return event.until_ms === null ? "time_limit_set none" : event.type;
    case "proclaimed":
      return event.fields.effect ? "proclaimed effect" : event.type;
    case "regiment_moved":
      return event.to === "reserve" ? "regiment_moved reserve" : event.type;
    case "work_began":
    case "work_finished":
      return `${event.type} ${event.job.work}`;
    case "robbed":
      return `robbed ${event.took}`;
    case "parleyed":
      return event.won ? "parleyed" : "parleyed lost";
    case "city_fell":
      return event.side ? "city_fell" : "city_fell nobody";
    case "battle_began":
      if (isGuardian(event.target)) return "battle_began guardian";
      return event.city ? "battle_began siege" : "battle_began";
    case "battle_decided":
      return event.how === "called_off" ? "battle_called_off" : `battle_decided ${event.how}`;
    case "looted": {
      const { resources, artifacts } = event;
      return countOf(resources) + artifacts.length > 0 ? "looted" : null;
    }
    case "prize_taken":
      return event.resources + event.artifacts.length > 0 ? event.type : null;
    case "guardian_fell":
      return event.until_ms === null ? "guardian_fell forever" : event.type;
    case "left_play":
      return event.status === "benched" || event.status === "removed" ? `left_play ${event.status}` : null;
    default:
      return isWorthTelling(event.type) ? event.type : null;
  }
}

/** Whatever a phrase may mention. What the event lacks is left empty. */
function mentions(event: HeroesEvent, cast: Cast) {
  const place = "job" in event ? event.job : event;
  const proclaimed = "fields" in event ? event.fields : event;
  return {
    hero: "hero" in event ? fighterName(cast, event.hero) : "",
    target: "target" in event ? fighterName(cast, event.target) : "",
    side: "side" in event && event.side ? sideNames[event.side] : "",
    winner: "winner" in event && event.winner !== "draw" ? sideNames[event.winner] : "",
    home: "good_home" in event ? cityNames[event.good_home] : "",
    city: "city" in place && place.city ? cityNames[place.city] : "",
    building: "building" in place && place.building ? buildingNames[place.building] : "",
    level: "level" in place ? `${place.level}` : "",
    skill: "skill" in event ? skillName(event.skill) : "",
    creature: "tier" in event && event.tier ? troopName(cast, event.hero, event.tier) : "",
    units: "units" in event ? `${event.units}` : "",
    mine: "mine" in event ? event.mine : "",
    stock: "stock" in event ? event.stock : "",
    until: "until_ms" in event ? momentText(event.until_ms ?? 0) : "",
    title: "title" in proclaimed ? proclaimed.title : "",
    effect: "effect" in proclaimed ? effectText(proclaimed.effect) : "",
    at: "at_ms" in event ? momentText(event.at_ms) : "",
    guardian: "plan" in event ? event.plan.name : "guardian" in event ? event.name : "",
    prize: event.type === "prize_taken" ? goodsText(event.resources, event.artifacts.length) : "",
    prop: event.type === "prop_retired" ? propName(`${event.kind}:${event.number}`) : "",
  };
}

/** One plain sentence in the reader's language, or `null` for an event too minor to tell. */
export function tellEvent(event: HeroesEvent, cast: Cast): string | null {
  const phrase = choosePhrase(event);
  return phrase && say(phrases[phrase], mentions(event, cast));
}
