import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import { Countdown } from "../../../../lib/ui/Countdown";
import { Icon } from "../../../../lib/ui/Icon";
import type { HeroProps } from "../../../../shell/desk/ruleset";
import { Tag } from "../../../../shell/desk/ui/Panel";
import { creatureIcon, icons } from "../../icons";
import { skillName } from "../../names";
import { countOf } from "../../resources";
import { conditionLabels, troopsText } from "../describe";
import { useHeroesGame, type WholeHero, wholeHero } from "../game";

function Holdings({ hero }: { hero: WholeHero }) {
  const { view } = useHeroesGame();
  const regiments = hero.army.map((amount, index) => ({
    icon: creatureIcon(hero.side ?? "good", index + 1),
    label: `${nouns.army}: ${troopsText(
      view,
      hero,
      hero.army.map((units, at) => (at === index ? units : 0)),
    )}`,
    amount,
  }));
  const goods = [
    { icon: icons.resource, label: nouns.resources, amount: countOf(hero.resources) },
    { icon: icons.artifact, label: nouns.artifacts, amount: hero.artifacts },
    { icon: icons.machine, label: nouns.machines, amount: hero.machines },
    { icon: icons.magic, label: nouns.magic, amount: hero.magic },
  ];
  return (
    <>
      <span>
        {nouns.level} {hero.level}
      </span>
      {[...regiments, ...goods]
        .filter(({ amount }) => amount > 0)
        .map(({ icon, label, amount }) => (
          <span key={icon} title={label}>
            <Icon of={icon} />
            <span class="unseen">{label}: </span>
            {amount}
          </span>
        ))}
    </>
  );
}

/** A hero in one line of the list of players. */
export function HeroLine({ hero: id }: HeroProps) {
  const { view, clock } = useHeroesGame();
  const hero = wholeHero(view, id);
  if (!hero) return null;
  const wait = hero.back ?? hero.job;
  const inLobby = view.phase === "lobby";
  return (
    <>
      {hero.side && <span class="side-name">{sideNames[hero.side]}</span>}
      {inLobby ? (
        hero.skills.map((skill) => <span key={skill}>{skillName(skill)}</span>)
      ) : (
        <Holdings hero={hero} />
      )}
      {conditionLabels(view, hero).map((label) => (
        <Tag key={label} tone={hero.out_of_play || hero.in_battle ? "warning" : "plain"}>
          {label}
        </Tag>
      ))}
      {wait && <Countdown clock={clock} untilMs={wait.until_ms} />}
    </>
  );
}
