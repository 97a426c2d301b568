import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import statusNames from "#messages/heroes/statuses";
import t from "#messages/print/blanks";
import type { HeroesView, HeroView } from "../../../../generated/protocol";
import { timeLeftText } from "../../../../lib/time";
import { Icon } from "../../../../lib/ui/Icon";
import { Boxes, Line, OrBlank } from "../../../../shell/desk/paper/forms";
import { type Condition, conditionsOf } from "../../conditions";
import { resourcesText } from "../../desk/describe";
import { creatureIcon, icons } from "../../icons";
import { skillName, tiers } from "../../names";

interface Props {
  view: HeroesView;
  /** Without one the sheet is blank. */
  hero?: Required<HeroView>;
  /** The game time from which its timers are counted. */
  nowMs?: number;
}

function Troops({ hero }: Pick<Props, "hero">) {
  return (
    <table class="ruled">
      <tbody>
        <tr>
          <th scope="col">{t.tier}</th>
          {tiers.map((tier) => (
            <th key={tier} scope="col">
              {tier} <Icon of={creatureIcon(hero?.side ?? "good", tier)} />
            </th>
          ))}
        </tr>
        {(["army", "reserve"] as const).map((place) => (
          <tr key={place}>
            <th scope="row">{nouns[place]}</th>
            {tiers.map((tier) => (
              <td key={tier}>{hero?.[place][tier - 1] || ""}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function skillsText({ skills, picks }: Required<HeroView>): string {
  const owed = picks > 0 ? [t.picks({ count: picks })] : [];
  return [...skills.map(skillName), ...owed].join(", ");
}

export function HeroSheet({ view, hero, nowMs = 0 }: Props) {
  const { limits, buildings: topLevels } = view.rules;
  const tick = (ticked: boolean) => (
    <span class="boxes">
      <i class={ticked ? "ticked" : ""} />
    </span>
  );

  function conditionsText(...kinds: Condition["kind"][]): string {
    const conditions = hero ? conditionsOf(hero, view.heroes, kinds) : [];
    const told = conditions.map(({ label, wait }) =>
      wait ? t.left({ what: label, time: timeLeftText(wait.until_ms - nowMs) }) : label,
    );
    return told.join(", ");
  }
  const state = conditionsText("out", "battle", "work", "trench", "peace", "grace", "cooldown");

  return (
    <div class="hero-sheet" id={hero && `hero-${hero.number}`}>
      <h2 class="write-in">
        <Icon of={icons.battle} /> {hero ? `#${hero.number}` : t.columns.hero}{" "}
        <OrBlank text={hero?.name ?? ""} />
      </h2>
      <div class="pairs">
        <Line label={sideNames.good}>{tick(hero?.side === "good")}</Line>
        <Line label={sideNames.evil}>{tick(hero?.side === "evil")}</Line>
        <Line label={nouns.level}>{hero?.level.toString()}</Line>
        <Line label={nouns.star}>{tick(hero?.star === true)}</Line>
      </div>
      <Line label={nouns.skills}>{hero && skillsText(hero)}</Line>
      <Troops hero={hero} />
      <Line label={nouns.resources}>{hero && resourcesText(hero.resources)}</Line>
      <Line label={nouns.artifacts}>
        <Boxes
          many={hero?.carry.artifacts ?? Math.max(limits.artifacts, limits.armament_artifacts)}
          ticked={hero?.artifacts}
        />
      </Line>
      <Line label={nouns.machines}>
        <Boxes many={limits.machines} ticked={hero?.machines} />
      </Line>
      <Line label={nouns.magic}>
        <Boxes many={topLevels.guild} ticked={hero?.magic} />
      </Line>
      {hero ? <Line label={nouns.status}>{state || statusNames.active}</Line> : <Line label={t.until} />}
      <Line label={t.truces}>{conditionsText("truce")}</Line>
    </div>
  );
}
