import common from "#messages/common/controls";
import cityNames from "#messages/heroes/cities";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-replay/battles";
import type { Fighter, HeroesPastBattle } from "../../../generated/protocol";
import { Clock, type Table } from "../../../shell/replay/export/csv";
import { BattleAccount } from "../BattleAccount";
import { otherSide } from "../names";
import { chanceText } from "../summary-labels";
import type { Players } from "./cast";

/** Attacker first. A hero may have changed sides since. */
function contenders({ account, attacking_side, odds }: HeroesPastBattle) {
  return [
    { ...account.attacker, side: attacking_side, chance: odds?.attacker ?? 0 },
    {
      ...account.defender,
      side: account.guardian_name ? null : otherSide(attacking_side),
      chance: odds?.defender ?? 0,
    },
  ];
}

const whyNoOdds = ({ account }: HeroesPastBattle) => (account.how === "conceded" ? t.inField : t.noRoll);

export function battleGist(battle: HeroesPastBattle, { nameOf }: Players): string {
  if (!battle.odds) return whyNoOdds(battle);
  const chances = contenders(battle).map(({ hero, chance }) => `${nameOf(hero)} ${chanceText(chance)}`);
  return t.before({ chances: chances.join(", ") });
}

export function PastBattleAccount({ battle, players }: { battle: HeroesPastBattle; players: Players }) {
  const both = contenders(battle);
  const heroes = both.map(({ hero, side }) => [
    hero,
    { ...players.heroes[hero], name: players.nameOf(hero), side },
  ]);
  return (
    <>
      {battle.odds ? (
        <div class="odds">
          <h3>{t.oddsHeading}</h3>
          {both.map(({ hero, side, chance }) => (
            <p key={hero} data-side={side ?? "none"}>
              <span class="unseen">{players.nameOf(hero)}: </span>
              {chanceText(chance)}
            </p>
          ))}
          <div class="scales">
            {both.map(({ hero, side, chance }) => (
              <i key={hero} data-side={side ?? "none"} style={{ width: `${100 * chance}%` }} />
            ))}
          </div>
        </div>
      ) : (
        <p class="muted">{whyNoOdds(battle)}</p>
      )}
      <BattleAccount
        battle={battle.account}
        view={{ rules: players.rules, heroes: Object.fromEntries(heroes) }}
      />
    </>
  );
}

export function battlesTable(battles: readonly HeroesPastBattle[], { nameOf }: Players): Table {
  const faceOf = ({ total, bonus }: Fighter) => (total === null ? null : total - (bonus ?? 0));
  const rows = battles.map((battle) => {
    const { at_ms, city, winner, how, rolls } = battle.account;
    const fighters = contenders(battle).flatMap((fighter) => [
      nameOf(fighter.hero),
      fighter.side && sideNames[fighter.side],
      fighter.bonus,
      faceOf(fighter),
      fighter.total,
      battle.odds && Number((100 * fighter.chance).toFixed(4)),
    ]);
    const typed = rolls.some((roll) => roll.typed) ? common.yes : common.no;
    return [
      new Clock(at_ms),
      city && cityNames[city],
      winner && nameOf(winner),
      how && t.how[how],
      ...fighters,
      typed,
    ];
  });
  const { time, city, winner, decidedBy } = t.columns;
  const { side, bonus, die, total, chance } = t.ofEach;
  const ofFighters = [t.roles.attacker, t.roles.defender].flatMap((role) => [
    role,
    ...[side, bonus, die, total, chance].map((column) => `${role}: ${column}`),
  ]);
  return [[time, city, winner, decidedBy, ...ofFighters, t.typed], ...rows];
}
