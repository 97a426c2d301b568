import { useState } from "preact/hooks";
import battle from "#messages/heroes/battle";
import t from "#messages/heroes-phone/card";
import question from "#messages/heroes-phone/question";
import { Button } from "../../../../lib/ui/Button";
import { Icon } from "../../../../lib/ui/Icon";
import { regimentText } from "../../battle-outcome";
import { creatureIcon } from "../../icons";
import { creatureName, otherSide, skillName } from "../../names";
import { usePlay } from "../play";
import type { CardProps } from "./Figures";
import { changeFight, setAnswer } from "./fight";
import { Keypad } from "./Keypad";
import type { Answer, Prompt } from "./walk";

type Props<Kind> = CardProps & { prompt: Prompt & { kind: Kind }; answer(given: Answer): void };

const largestFigure = 99_999;
/** A larger die is typed. */
const mostFaces = 20;

/** The next thing that the card needs to know. */
export function Asking({ prompt, ...card }: CardProps & { prompt: Prompt }) {
  const { view, side } = usePlay();
  const { fight, progress, enemy } = card;
  const answer = (given: Answer) => setAnswer(view, prompt.key, given);
  switch (prompt.kind) {
    case "deploy":
      return <Deploy {...card} prompt={prompt} answer={answer} />;
    case "units": {
      const creature = creatureName(view.rules, otherSide(side), prompt.tier);
      return (
        <Keypad title={t.askUnits({ enemy, creature })} least={0} most={largestFigure} onNumber={answer} />
      );
    }
    case "rest": {
      // My skills may change the enemy's number.
      const title = (progress.me.calls.length > 0 ? t.askRestAfterCalls : t.askRest)({ enemy });
      return <Keypad title={title} least={-largestFigure} most={largestFigure} onNumber={answer} />;
    }
    case "magic":
      return (
        <OneOf title={t.askMagic({ enemy, magic: fight.hero.magic })} words={[t.no, t.yes]} answer={answer} />
      );
    case "level": {
      const title = t.askLevel({ enemy, level: fight.hero.level });
      return <OneOf title={title} words={[t.lower, t.same, t.higher]} answer={answer} />;
    }
    case "die":
      return <Roll {...card} prompt={prompt} answer={answer} />;
    case "terror":
    case "sacrifice":
      return <Regiments {...card} prompt={prompt} answer={answer} />;
    case "noAttacker":
      return <p class="problem">{t.noAttacker}</p>;
  }
}

function OneOf({ title, words, answer }: { title: string; words: string[]; answer(index: number): void }) {
  return (
    <>
      <h3>{title}</h3>
      <div class="choices">
        {words.map((word, index) => (
          <Button key={word} onClick={() => answer(index)}>
            {word}
          </Button>
        ))}
      </div>
    </>
  );
}

function Deploy({ fight, prompt, answer, enemy }: Props<"deploy">) {
  const { view, id } = usePlay();
  const [chosen, setChosen] = useState(prompt.tiers);
  const toggle = (tier: number) =>
    setChosen(prompt.tiers.filter((each) => chosen.includes(each) !== (each === tier)));
  return (
    <>
      <h3>{question.ask.deploy}</h3>
      <p class="aside">{t.deployHelp({ enemy })}</p>
      {prompt.tiers.map((tier) => (
        <label key={tier} class="tick">
          <input type="checkbox" checked={chosen.includes(tier)} onChange={() => toggle(tier)} />
          <b>{regimentText(view, id, tier, fight.hero.reserve[tier - 1] ?? 0)}</b>
        </label>
      ))}
      <Button wide kind="danger" onClick={() => answer(chosen)}>
        {question.deploy}
      </Button>
    </>
  );
}

function rollDie(sides: number): number {
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  return 1 + Math.floor((chance / 2 ** 32) * sides);
}

function Roll({ fight, progress, prompt, answer, enemy }: Props<"die">) {
  const { view } = usePlay();
  const { key, who, skill, tier } = prompt;
  const sides = view.rules.dice.battle;
  const about = skill ? [skillName(skill), tier && battle.tier({ tier })].filter(Boolean).join(", ") : "";
  const lead = about ? `${about}: ` : progress.ties > 0 ? `${t.tie} ` : "";
  const title = lead + (who === "me" ? t.askOwnDie : t.askEnemyDie({ enemy }));

  function rollForMe() {
    const face = fight.rolled[key] ?? rollDie(sides);
    changeFight(view, ({ rolled }) => ({ rolled: { ...rolled, [key]: face } }));
    answer(face);
  }

  const phone = who === "me" && (
    <Button kind="primary" class="roll" onClick={rollForMe}>
      {t.rollForMe}
    </Button>
  );
  if (sides > mostFaces) {
    return (
      <>
        <Keypad title={title} least={1} most={sides} onNumber={answer} />
        {phone}
      </>
    );
  }
  return (
    <>
      <h3>{title}</h3>
      <div class="die-faces">
        {Array.from({ length: sides }, (_, index) => (
          <Button key={index} onClick={() => answer(index + 1)}>
            {index + 1}
          </Button>
        ))}
        {phone}
      </div>
    </>
  );
}

function Regiments({ progress, prompt, answer, enemy }: Props<"terror" | "sacrifice">) {
  const { view, side } = usePlay();
  const { kind, who, tiers } = prompt;
  const owner = who === "me" ? side : otherSide(side);
  const titles = {
    terror: { me: t.askTerrified({ enemy }), enemy: question.ask.terror },
    sacrifice: { me: t.askOwnSacrifice, enemy: t.askEnemySacrifice({ enemy }) },
  };
  const mayBeSpared = kind === "sacrifice" && who === "enemy" && view.skills.first_aid?.side !== side;
  return (
    <>
      <h3>{titles[kind][who]}</h3>
      <div class="choices" data-side={owner}>
        {tiers.map((tier) => (
          <Button key={tier} onClick={() => answer(tier)}>
            <Icon of={creatureIcon(owner, tier)} /> {progress[who].army[tier - 1]}
            <span class="unseen"> × {creatureName(view.rules, owner, tier)}</span>
          </Button>
        ))}
        {mayBeSpared && <Button onClick={() => answer(0)}>{t.none}</Button>}
      </div>
    </>
  );
}
