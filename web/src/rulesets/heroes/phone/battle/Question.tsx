import { useState } from "preact/hooks";
import common from "#messages/common/controls";
import t from "#messages/heroes-phone/question";
import type { Battle, OpenQuestion } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { Countdown } from "../../../../lib/ui/Countdown";
import { useArmed } from "../../../../lib/ui/Sheet";
import { Unconfirmed } from "../../../../shell/phone/LinkStatus";
import { isSending } from "../../../../shell/phone/links";
import { toast } from "../../../../shell/phone/toasts";
import { regimentText } from "../../battle-outcome";
import { refusalText } from "../../refusals";
import { troopIcon } from "../../troop-icon";
import { type Act, ally, type HeroLink, type OwnView } from "../play";

type Answer = Omit<Extract<Act, { do: "choose" }>, "do">;

interface ChoicesProps {
  view: OwnView;
  battle: Battle;
  question: OpenQuestion;
  answer(answer: Answer): void;
}

function FleeChoices({ answer }: ChoicesProps) {
  return (
    <>
      <p>{t.fleeHelp}</p>
      <div class="pair">
        <Button wide onClick={() => answer({ flee: true })}>
          {t.flee}
        </Button>
        <Button wide kind="danger" onClick={() => answer({ flee: false })}>
          {t.fight}
        </Button>
      </div>
    </>
  );
}

function DeployChoices({ view, question, answer }: ChoicesProps) {
  const [chosen, setChosen] = useState(question.fallback);
  const { reserve } = ally(view, view.me.hero);
  const toggle = (tier: number) =>
    setChosen(question.tiers.filter((each) => chosen.includes(each) !== (each === tier)));
  return (
    <>
      {question.tiers.map((tier) => (
        <label key={tier} class="tick">
          <input type="checkbox" checked={chosen.includes(tier)} onChange={() => toggle(tier)} />
          <b>{regimentText(view, view.me.hero, tier, reserve[tier - 1] ?? 0)}</b>
        </label>
      ))}
      <Button wide kind="danger" onClick={() => answer({ deploy: chosen })}>
        {t.deploy}
      </Button>
    </>
  );
}

function RegimentChoices({ view, battle, question, answer }: ChoicesProps) {
  const enemy = battle.attacker.hero === view.me.hero ? battle.defender : battle.attacker;
  const { hero, army } =
    question.kind === "terror" ? enemy : { ...ally(view, view.me.hero), hero: view.me.hero };
  return (
    <>
      {question.tiers.map((tier) => (
        <Button
          key={tier}
          wide
          class="regiment"
          icon={troopIcon(view, hero, tier)}
          onClick={() => answer({ tier })}
        >
          <span>
            {regimentText(view, hero, tier, army[tier - 1] ?? 0)}{" "}
            {question.fallback.includes(tier) && <small>{t.fallback}</small>}
          </span>
        </Button>
      ))}
    </>
  );
}

/** A slip of the thumb would be a different roll, so the face is chosen and then sent. */
function RollChoices({ view, answer }: ChoicesProps) {
  const [face, setFace] = useState(0);
  const faces = Array.from({ length: view.rules.dice.battle }, (_, index) => index + 1);
  return (
    <>
      <div class="faces">
        {faces.map((each) => (
          <Button key={each} aria-pressed={each === face} onClick={() => setFace(each)}>
            {each}
          </Button>
        ))}
      </div>
      <Button wide kind="danger" disabled={face === 0} onClick={() => answer({ roll: face })}>
        {face === 0 ? t.tapFace : t.rolled({ face })}
      </Button>
    </>
  );
}

const choices = {
  flee: FleeChoices,
  deploy: DeployChoices,
  terror: RegimentChoices,
  sacrifice: RegimentChoices,
  roll: RollChoices,
};

interface Props {
  link: HeroLink;
  view: OwnView;
  /** The hero's name, when it is not the one on screen. */
  askedOf?: string;
  /** For a link that is not the hero's own. */
  as?: string;
}

/** The hero's open question, if there is one. */
export function Question(props: Props) {
  const { battle, phase } = props.view;
  return battle?.question && phase !== "ended" ? (
    <QuestionScreen key={battle.question.id} {...props} battle={battle} question={battle.question} />
  ) : null;
}

let questionsAsked = 0;

function QuestionScreen({
  link,
  view,
  askedOf,
  as,
  battle,
  question,
}: Props & { battle: Battle; question: OpenQuestion }) {
  const armed = useArmed();
  // On a phone with several heroes, a later question goes below and moves no answer.
  const [order] = useState(() => ++questionsAsked);
  const sending = isSending(link, "choose");
  const title = `${askedOf ? `${askedOf}: ` : ""}${t.ask[question.kind]}`;
  const Choices = choices[question.kind];

  async function answer(given: Answer) {
    const outcome = await link.send({ do: "choose", question: question.id, ...(as && { as }), ...given });
    if (!outcome.ok) toast("refused", refusalText(outcome));
  }

  return (
    <fieldset class="question stack" style={{ order }} aria-label={title} disabled={sending || !armed}>
      <div class="condition-head">
        <h2>{title}</h2>
        <Countdown clock={link.clock} untilMs={question.until_ms} />
      </div>
      <Choices view={view} battle={battle} question={question} answer={answer} />
      <Unconfirmed link={link} />
      {sending && (
        <p class="line centred">
          <span class="spinner" /> {common.sending}
        </p>
      )}
    </fieldset>
  );
}
