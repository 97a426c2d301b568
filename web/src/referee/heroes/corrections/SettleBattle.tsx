import { useState } from "preact/hooks";
import { BattleAccount } from "../../../shared/heroes/BattleAccount";
import { catalogue } from "../../../shared/language";
import { Remedy } from "../../journal/Remedy";
import { Chips } from "../../parts/fields";
import type { HeroProps } from "../../ruleset";
import { useHeroesTable } from "../table";

export const settleWords = catalogue({
  en: {
    title: "Settle the battle",
    verdict: "Your verdict",
    wins: (name: string) => `${name} wins`,
    off: "Call it off",
    over: "That battle is already over.",
    account: "The battle so far",
  },
  es: {
    title: "Zanjar la batalla",
    verdict: "Tu veredicto",
    wins: (name) => `Gana ${name}`,
    off: "Anularla",
    over: "Esa batalla ya ha terminado.",
    account: "La batalla hasta ahora",
  },
});

export function SettleBattle({ hero }: HeroProps) {
  const { view, nameOf } = useHeroesTable();
  // The hero may be in another battle by the time the referee has made up their mind.
  const [ref] = useState(() => {
    const own = view.battles?.filter(({ attacker, defender }) =>
      [attacker.hero, defender.hero].includes(hero),
    );
    return own?.find(({ winner }) => winner === null || winner === hero)?.ref;
  });
  const [winner, setWinner] = useState<string | null>();
  const battle = view.battles?.find((each) => each.ref === ref);
  const fighters = battle ? [battle.attacker.hero, battle.defender.hero] : [];
  const verdicts = fighters.map((id) => [id, settleWords.wins(nameOf(id))] as const);
  return (
    <Remedy
      title={settleWords.title}
      command={battle && winner !== undefined ? { do: "settle_battle", hero, winner } : null}
    >
      {battle ? (
        <>
          <Chips
            label={settleWords.verdict}
            value={winner}
            onChange={setWinner}
            options={[...verdicts, [null, settleWords.off]]}
          />
          <details>
            <summary>{settleWords.account}</summary>
            <BattleAccount battle={battle} view={view} />
          </details>
        </>
      ) : (
        <p>{settleWords.over}</p>
      )}
    </Remedy>
  );
}
