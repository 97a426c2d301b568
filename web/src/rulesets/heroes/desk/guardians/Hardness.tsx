import t from "#messages/guardians/hardness";
import type { HouseRules, Troops } from "../../../../generated/protocol";
import { troopBonus } from "../../phone/card/sums";
import { chanceText } from "../../summary-labels";
import { useHeroesGame } from "../game";

/** Heroes as they tend to be early in a game, half-way and late, with no skill that helps. */
const challengers = {
  novice: { army: [14, 0, 0, 0, 0], level: 1, artifacts: 0, machines: 0 },
  seasoned: { army: [14, 10, 7, 0, 0], level: 3, artifacts: 1, machines: 0 },
  veteran: { army: [28, 21, 14, 4, 1], level: 6, artifacts: 2, machines: 2 },
};
type Challenger = keyof typeof challengers;

/** Of the rolls that do not tie. */
function chanceWith(lead: number, sides: number): number {
  let [won, lost] = [0, 0];
  for (let gap = 1 - sides; gap < sides; gap++) {
    const ways = sides - Math.abs(gap);
    if (gap + lead > 0) won += ways;
    if (gap + lead < 0) lost += ways;
  }
  return won / (won + lost);
}

function chanceOf(who: Challenger, rules: HouseRules, army: Troops, bonus: number): number {
  if (!army.some(Boolean)) return 1;
  const hero = challengers[who];
  const { level, artifact, machine } = rules.bonuses;
  const rest = hero.level * level + hero.artifacts * artifact + hero.machines * machine;
  const troops = troopBonus(rules, hero.army, army, false) - troopBonus(rules, army, hero.army, false);
  return chanceWith(rest + troops - bonus, rules.dice.battle);
}

export function Hardness({ army, bonus }: { army: Troops; bonus: number }) {
  const { rules } = useHeroesGame().view;
  return (
    <section class="hardness" aria-label={t.title}>
      <h3>{t.title}</h3>
      {(Object.keys(challengers) as Challenger[]).map((who) => {
        const chance = chanceOf(who, rules, army, bonus);
        return (
          <label key={who}>
            <span>{t[who]}</span> <meter value={chance} /> <b>{chanceText(Math.round(100 * chance) / 100)}</b>
          </label>
        );
      })}
    </section>
  );
}
