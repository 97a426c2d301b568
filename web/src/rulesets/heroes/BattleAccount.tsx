import t from "#messages/heroes/battle";
import { say } from "../../lib/messages/messages";
import "./battle.css";
import type { ComponentChildren } from "preact";
import type { Battle, Bonus, Fighter, HeroesEvent, SkillRoll } from "../../generated/protocol";
import { Die } from "../../lib/ui/Die";
import { Icon } from "../../lib/ui/Icon";
import { bannerOf, type Cast, outcomeLines, sideOf, troopName } from "./battle-outcome";
import { Emblem } from "./Emblem";
import { fighterName, isGuardian } from "./guardians";
import { guardianIcon, skillIcons } from "./icons";
import { bonusName, signed, skillName, tiers } from "./names";
import { troopIcon } from "./troop-icon";

interface Props {
  battle: Battle;
  /** Any view will do. */
  view: Cast;
  /** The lost Diplomacy that it began with, which is no part of the battle's own record. */
  parley?: Parley;
}

type Parley = Extract<HeroesEvent, { type: "parleyed" }>;

const sameSource = (one: Bonus) => (other: Bonus) => one.source === other.source && one.skill === other.skill;

/** A battle, finished or not, as a sum for each fighter: die, bonus and total, then where the bonus comes from. */
export function BattleAccount({ battle, view, parley }: Props) {
  const fighters = [battle.attacker, battle.defender];
  const tiersPresent = tiers.filter((tier) => fighters.some(({ army }) => army[tier - 1]));
  const untiered = fighters.flatMap(({ bonuses }) => bonuses.filter(({ tier }) => tier === null));
  const sources = untiered.filter((bonus) => bonus === untiered.find(sameSource(bonus)));
  const counted = battle.attacker.bonus !== null;
  // Of a fight in the field the server knows who won, but not who attacked or with what.
  const reported = battle.how === "conceded";
  const armies = reported ? t.armiesLater : t.armies;

  function row(label: string, cell: (fighter: Fighter) => ComponentChildren, kind = "") {
    const [left, right] = fighters.map((fighter) => (
      <td key={fighter.hero} data-side={bannerOf(view, fighter.hero)}>
        {cell(fighter)}
      </td>
    ));
    return (
      <tr class={kind}>
        {left}
        <th scope="row">{label}</th>
        {right}
      </tr>
    );
  }

  function heading({ hero }: Fighter, role: string) {
    return (
      <th scope="col" data-side={bannerOf(view, hero)}>
        {isGuardian(hero) ? <Emblem side={null} icon={guardianIcon} /> : <Emblem side={sideOf(view, hero)} />}
        <b>{fighterName(view, hero)}</b>
        <small>{role}</small>
      </th>
    );
  }

  return (
    <div class="account">
      {parley && <LostParley view={view} parley={parley} />}
      <table>
        <thead>
          <tr>
            {heading(battle.attacker, reported ? t.won : t.attacks)}
            <th scope="col">{t.versus}</th>
            {heading(battle.defender, reported ? t.wasBeaten : t.defends)}
          </tr>
        </thead>
        {battle.rolls.length > 0 && (
          <tbody class="score">
            {row(t.die, ({ hero }) => (
              <Rolls battle={battle} hero={hero} />
            ))}
            {row(t.bonus, ({ bonus }) => signed(bonus ?? 0))}
            {battle.attacker.total !== null &&
              row(
                t.total,
                ({ hero, total }) => <span class={hero === battle.winner ? "won" : ""}>{total}</span>,
                "total",
              )}
          </tbody>
        )}
        <tbody>
          <tr class="part">
            <th scope="rowgroup" colSpan={3}>
              {counted ? t.sources : armies}
            </th>
          </tr>
          {tiersPresent.map((tier) =>
            row(t.tier({ tier }), (fighter) => <Regiment view={view} fighter={fighter} tier={tier} />),
          )}
          {sources.map((source) =>
            row(bonusName(source), (fighter) => <Amount fighter={fighter} source={source} />),
          )}
          {counted && row(t.sum, ({ bonus }) => signed(bonus ?? 0), "sum")}
        </tbody>
      </table>
      {battle.checks.map((check, index) => (
        <Check key={index} view={view} check={check} />
      ))}
      {battle.how && (
        <p class="verdict">{say(t.how[battle.how], { winner: fighterName(view, battle.winner ?? "") })}</p>
      )}
      {outcomeLines(battle, view).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

function Regiment({ view, fighter, tier }: { view: Cast; fighter: Fighter; tier: number }) {
  const units = fighter.army[tier - 1];
  if (!units) return <>–</>;
  return (
    <>
      <span class="units">
        <Icon of={troopIcon(view, fighter.hero, tier)} /> {units}
        <span class="unseen"> {troopName(view, fighter.hero, tier)}</span>
      </span>
      {fighter.terrified === tier && <small>{t.terrified}</small>}
      {fighter.bonuses
        .filter((bonus) => bonus.tier === tier)
        .map((bonus) => (
          <small key={bonus.source}>
            <b class="amount">{signed(bonus.amount)}</b> {bonusName(bonus)}
          </small>
        ))}
    </>
  );
}

function Amount({ fighter, source }: { fighter: Fighter; source: Bonus }) {
  const bonus = fighter.bonuses.find(sameSource(source));
  return bonus ? <b class="amount">{signed(bonus.amount)}</b> : "–";
}

function Rolls({ battle, hero }: { battle: Battle; hero: string }) {
  const rolls = battle.rolls.filter((roll) => roll.hero === hero);
  return (
    <>
      {rolls.map(({ face }, index) => (
        <Die key={index} face={face} spent={index < rolls.length - 1} />
      ))}
      {rolls.some(({ reroll }) => reroll) && <small>{skillName("leadership")}</small>}
      {rolls.some(({ typed }) => typed) && <small>{t.typed}</small>}
    </>
  );
}

function LostParley({ view, parley: { hero, target, rolls } }: { view: Cast; parley: Parley }) {
  const [own = 0, theirs = 0] = rolls[rolls.length - 1] ?? [];
  return (
    <p class="check parley">
      <span data-side={bannerOf(view, hero)}>
        <Die face={own} />
      </span>
      <span data-side={bannerOf(view, target)}>
        <Die face={theirs} />
      </span>
      <span>
        {t.parley({
          diplomat: fighterName(view, hero),
          own,
          target: fighterName(view, target),
          theirs,
        })}
      </span>
    </p>
  );
}

function Check({ view, check }: { view: Cast; check: SkillRoll }) {
  const about = check.tier === null ? "" : ` (${t.tier({ tier: check.tier }).toLowerCase()})`;
  return (
    <p class="check" data-side={bannerOf(view, check.hero)}>
      <Die face={check.face} />
      <span>
        <Icon of={skillIcons[check.skill]} /> {fighterName(view, check.hero)}, {skillName(check.skill)}
        {about}: <b>{check.success ? t.works : t.fails}</b>
      </span>
    </p>
  );
}
