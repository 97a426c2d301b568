import check from "icon:check-mark";
import { useState } from "preact/hooks";
import t from "#messages/desk/setup";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { useLiveGame } from "../game/context";
import { hasNoPhones } from "../players/contact";
import type { SetupStep } from "../ruleset";

/** By game, so that a look at another tab does not lose the referee's place. */
const openSteps = new Map<string, SetupStep>();

/** The way from an empty lobby to a started game. Steps can be taken in any order. */
export function Setup() {
  const liveGame = useLiveGame();
  const { game, view, ruleset } = liveGame;
  const steps = (hasNoPhones(liveGame) && ruleset.stepsWithoutPhones) || ruleset.steps;
  const [picked, setStep] = useState(
    () => openSteps.get(game) ?? steps[history.state?.step] ?? ruleset.stepReached(view),
  );
  // Another referee may change which steps there are.
  const step = steps.includes(picked) ? picked : ruleset.stepReached(view);
  const next = steps[steps.indexOf(step) + 1];
  const held = step.required && !step.isDone?.(liveGame);

  function show(chosen: SetupStep) {
    openSteps.set(game, chosen);
    // The history's state outlives a reload.
    history.replaceState({ step: steps.indexOf(chosen) }, "");
    setStep(chosen);
    scrollTo(0, 0);
  }

  return (
    <>
      <nav class="steps" aria-label={t.steps}>
        {steps.map((each, index) => (
          <button
            key={each.icon}
            type="button"
            aria-current={each === step && "step"}
            onClick={() => show(each)}
          >
            <Icon of={each.icon} />
            <span>
              <span class="step-number">{index + 1}. </span>
              {each.title()}
            </span>
            {each.isDone?.(liveGame) && (
              <span class="step-done" role="img" aria-label={t.done}>
                <Icon of={check} />
              </span>
            )}
          </button>
        ))}
      </nav>
      <step.Body />
      {next && !held && (
        <Button kind="primary" class="next" icon={next.icon} onClick={() => show(next)}>
          {t.next({ step: next.title() })}
        </Button>
      )}
    </>
  );
}
