import lantern from "icon:light-bulb";
import buildingNames from "#messages/heroes/buildings";
import t from "#messages/heroes-phone/hint";
import { Icon } from "../../../lib/ui/Icon";
import { cityIds } from "../names";
import { countOf } from "../resources";
import { type Play, usePlay } from "./play";

/** The way to a siege: a resource, a first regiment, and then a regiment of each new creature. */
function nextStep({ view: { can, rules, cities }, me, side }: Play): string {
  const sieges = cityIds.map((city) => can[city].siege);
  if (sieges.includes("ok")) return t.siege;
  if (!sieges.includes("too_few_regiments")) return t.hunt;

  const own = Object.values(cities).filter(({ owner }) => owner === side);
  const carrying = countOf(me.resources) > 0;
  const stocked = own.some(({ store }) => store && countOf(store) > 0);
  if (!carrying && !stocked && !rules.loose_resources) return rules.presence ? t.scan : t.mine;
  if (can.hero.attack === "no_troops") {
    if (carrying) return t.recruit;
    return stocked ? t.store : t.ball;
  }

  const lackingTier = me.army.indexOf(0) + 1;
  if (own.some(({ buildings }) => buildings && buildings.dwelling >= lackingTier)) return t.more;
  const dwellingIsNext = own.some(({ next }) => next?.dwelling?.needs === null);
  return t.build({ building: buildingNames[dwellingIsNext ? "dwelling" : "hall"] });
}

/** A sensible next step, for a hero with nothing more pressing. */
export function Hint() {
  const play = usePlay();
  const { me, view } = play;
  if (me.out_of_play || me.work || me.entrenched || me.pacified || view.phase !== "running") return null;
  return (
    <p class="hint line" role="note">
      <Icon of={lantern} /> <span class="unseen">{t.hint}</span> {nextStep(play)}
    </p>
  );
}
