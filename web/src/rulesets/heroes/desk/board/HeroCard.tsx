import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import statusNames from "#messages/heroes/statuses";
import type { Force } from "../../../../generated/protocol";
import { Icon } from "../../../../lib/ui/Icon";
import type { HeroProps } from "../../../../shell/desk/ruleset";
import { Emblem } from "../../Emblem";
import { creatureIcon, icons, skillIcon } from "../../icons";
import { creatureName, isBookSkill, skillName, tiers } from "../../names";
import { skillText } from "../../skills";
import { conditionLabels, resourcesText } from "../describe";
import { useHeroesGame, wholeHero } from "../game";
import { TimerRows } from "./Timers";

type Piece = [icon: string, text: string];

function Pieces({ title, pieces }: { title?: string; pieces: Piece[] }) {
  if (pieces.length === 0) return null;
  return (
    <p class="tags">
      {title && <b>{title}</b>}
      {pieces.map(([icon, text]) => (
        <span key={icon + text}>
          <Icon of={icon} /> {text}
        </span>
      ))}
    </p>
  );
}

/** A hero under its side's banner, with all that it holds and waits for. */
export function HeroCard({ hero: id }: HeroProps) {
  const { view } = useHeroesGame();
  const hero = wholeHero(view, id);
  if (!hero) return null;
  const side = hero.side ?? "good";
  const regiments = (place: Force) =>
    tiers.flatMap((tier): Piece[] => {
      const units = hero[place][tier - 1];
      return units ? [[creatureIcon(side, tier), `${units} × ${creatureName(view.rules, side, tier)}`]] : [];
    });
  // What an own skill says in words is for the referee to apply.
  const toJudge = hero.skills.filter((skill) => !isBookSkill(skill));
  const goods = [
    [icons.resource, nouns.resources, resourcesText(hero.resources)],
    [icons.artifact, nouns.artifacts, `${hero.artifacts}`],
    [icons.star, nouns.star, `${Number(hero.star)}`],
    [icons.machine, nouns.machines, `${hero.machines}`],
    [icons.magic, nouns.magic, `${hero.magic}`],
  ] as const;
  return (
    <>
      <div class="city" data-side={hero.side ?? "none"}>
        <div class="city-banner">
          <Emblem side={hero.side} />
          <p class="grow">
            <strong>
              #{hero.number} · {hero.side && `${sideNames[hero.side]} · `}
              {nouns.level} {hero.level}
            </strong>
            <small>{conditionLabels(view, hero).join(", ") || statusNames.active}</small>
          </p>
        </div>
        <Pieces pieces={hero.skills.map((skill) => [skillIcon(skill), skillName(skill)])} />
        {toJudge.map((skill) => (
          <p key={skill}>
            <b>{skillName(skill)}:</b> {skillText(view.rules, skill)}
          </p>
        ))}
        <Pieces title={nouns.army} pieces={regiments("army")} />
        <Pieces title={nouns.reserve} pieces={regiments("reserve")} />
        <Pieces
          pieces={goods
            .filter(([, , amount]) => amount !== "0")
            .map(([icon, label, amount]) => [icon, `${label} ${amount}`])}
        />
      </div>
      <TimerRows timers={view.timers?.filter((timer) => timer.hero === id || timer.other === id) ?? []} />
    </>
  );
}
