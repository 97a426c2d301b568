import { useState } from "preact/hooks";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import type { SetupStep } from "../ruleset";
import { useTable } from "../table/context";

const t = catalogue({
  en: { steps: "Steps of the set-up", next: (step: string) => `Next: ${step}` },
  es: { steps: "Pasos de la preparación", next: (step) => `Siguiente: ${step}` },
});

/** The way from an empty lobby to a started game. Steps can be taken in any order. */
export function Setup() {
  const { view, ruleset } = useTable();
  const [step, setStep] = useState(() => ruleset.stepReached(view));
  const next = ruleset.steps[ruleset.steps.indexOf(step) + 1];

  function show(chosen: SetupStep) {
    setStep(chosen);
    scrollTo(0, 0);
  }

  return (
    <>
      <nav class="steps" aria-label={t.steps}>
        {ruleset.steps.map((each, index) => (
          <button
            key={each.icon}
            type="button"
            aria-current={each === step && "step"}
            onClick={() => show(each)}
          >
            <Icon of={each.icon} />
            <span>
              {index + 1}. {each.title()}
            </span>
          </button>
        ))}
      </nav>
      <step.Body />
      {next && (
        <Button kind="primary" class="next" icon={next.icon} onClick={() => show(next)}>
          {t.next(next.title())}
        </Button>
      )}
    </>
  );
}
