import t from "#messages/heroes-phone/briefing";
import { Button } from "../../../lib/ui/Button";
import { Sheet } from "../../../lib/ui/Sheet";
import { briefing } from "../briefing";
import { usePlay } from "./play";
import { RuleSection } from "./RuleSection";

export function Briefing() {
  return (
    <div class="stack briefing">
      {briefing(usePlay().view.rules).map((step) => (
        <RuleSection key={step.title} {...step} />
      ))}
    </div>
  );
}

export function BriefingSheet() {
  const { close } = usePlay();
  return (
    <Sheet title={t.title} onClose={close}>
      <Briefing />
      <Button kind="primary" wide onClick={close}>
        {t.ready}
      </Button>
    </Sheet>
  );
}
