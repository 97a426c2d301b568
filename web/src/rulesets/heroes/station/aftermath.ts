import nouns from "#messages/heroes/nouns";
import noticeWords from "#messages/heroes-phone/noticeBoard";
import t from "#messages/station/aftermath";
import type { GameEvent, HeroesEvent } from "../../../generated/protocol";
import { list } from "../../../lib/messages/wording";
import { heroName } from "../../../shell/badges";
import { regimentText } from "../battle-outcome";
import { tiers } from "../names";
import { tellEvent } from "../story/events";
import type { Tap } from "./acts";
import { heroIn, type StationView } from "./view";

function told(event: HeroesEvent, view: StationView): string[] {
  const name = (hero: string) => heroName(view.heroes, hero);
  const sentence = tellEvent(event, view) ?? "";
  switch (event.type) {
    case "robbed": {
      const handOver = noticeWords.handOver({ from: name(event.target), to: name(event.hero) });
      return event.took === "nothing" ? [sentence] : [sentence, handOver];
    }
    case "spied":
      return (["army", "reserve"] as const).flatMap((force) => {
        const units = (tier: number) => event[force][tier - 1] ?? 0;
        const seen = tiers.filter(units).map((tier) => regimentText(view, event.target, tier, units(tier)));
        return seen.length > 0 || force === "army" ? `${nouns[force]}: ${list(seen) || "0"}.` : [];
      });
    case "frozen":
      return [t.frozen({ hero: name(event.target) })];
    case "shadowed":
    case "parleyed":
    case "city_fell":
      return [sentence];
    default:
      return [];
  }
}

/** What to tell the child after an act, besides what goes on the card. */
export function aftermath(
  { hero, act }: Pick<Tap, "hero" | "act">,
  events: GameEvent[],
  view: StationView,
): string {
  const now = heroIn(view, hero);
  switch (act.do) {
    case "build":
    case "study":
    case "trade":
      return now?.job ? t.stay : t.done;
    case "return":
      return now?.back ? t.stay : t.playOn;
    case "take_resource":
    case "withdraw":
      return t.handBall;
    case "deposit":
      return t.takeBalls;
    case "give":
      return act.tier
        ? ""
        : noticeWords.handOver({ from: now?.name ?? "", to: heroName(view.heroes, act.target) });
    case "entrench":
    case "leave":
    case "abandon":
    case "take_artifact":
      return t.done;
    default:
      return events.flatMap((event) => told(event as HeroesEvent, view)).join(" ");
  }
}
