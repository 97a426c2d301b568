import t from "#messages/heroes-desk/battleDetails";
import type { Bonus, Entry, HeroesEvent } from "../../../../generated/protocol";
import { bonusName, signed, skillName } from "../../names";
import { useHeroesGame } from "../game";

function bonusText(bonus: Bonus): string {
  const text = `${signed(bonus.amount)} ${bonusName(bonus)}`;
  return bonus.tier ? `${text} (${t.tier({ tier: bonus.tier })})` : text;
}

function stepOf(event: HeroesEvent): { hero: string; text: string }[] {
  switch (event.type) {
    case "bonuses_counted": {
      const sum = event.bonuses.reduce((total, { amount }) => total + amount, 0);
      return [{ hero: event.hero, text: `${event.bonuses.map(bonusText).join(", ")} = ${signed(sum)}` }];
    }
    case "die_rolled": {
      const words = [t.die({ face: event.face }), event.reroll && t.again, event.typed && t.typed];
      return [{ hero: event.hero, text: words.filter(Boolean).join(" ") }];
    }
    case "skill_rolled": {
      const outcome = event.success ? t.success : t.failure;
      return [
        { hero: event.hero, text: `${skillName(event.skill)}: ${t.die({ face: event.face })}, ${outcome}` },
      ];
    }
    default:
      return [];
  }
}

/** The sums behind a battle's entry, for when a player asks why they lost. */
export function BattleDetails({ entry }: { entry: Entry }) {
  const { nameOf } = useHeroesGame();
  const steps = ((entry.events ?? []) as HeroesEvent[]).flatMap(stepOf);
  if (steps.length === 0) return null;
  return (
    <details class="battle-details">
      <summary>{t.title}</summary>
      {steps.map(({ hero, text }, index) => (
        <p key={index}>
          <b>{nameOf(hero)}</b> {text}
        </p>
      ))}
    </details>
  );
}
