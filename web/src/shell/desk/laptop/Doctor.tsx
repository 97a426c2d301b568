import tick from "icon:check-mark";
import hazard from "icon:hazard-sign";
import stethoscope from "icon:stethoscope";
import { useEffect, useState } from "preact/hooks";
import t from "#messages/desk/doctor";
import type { DoctorFinding } from "../../../generated/protocol";
import { language } from "../../../lib/messages/messages";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { crossIcon, Sheet } from "../../../lib/ui/Sheet";
import { api, longWaitMs } from "../api";
import { useTask } from "../task";
import { Problem } from "../ui/Panel";

const icons = { ok: tick, warning: hazard, fault: crossIcon };

function Finding({ finding: { grade, title, fact, remedy } }: { finding: DoctorFinding }) {
  return (
    <li data-grade={grade}>
      <Icon of={icons[grade]} />
      <div class="grow">
        <strong>
          {title} · {t.grades[grade]}
        </strong>
        <p class="fact">{fact}</p>
        {remedy && <p class={grade === "ok" ? "muted" : "notice"}>{remedy}</p>}
      </div>
    </li>
  );
}

/** The findings of `heraldo doctor`, which the server words. */
export function Doctor({ onClose }: { onClose(): void }) {
  const [findings, setFindings] = useState<DoctorFinding[]>([]);
  const { run, pending, problem } = useTask();

  async function examine() {
    const query = { lang: language() };
    setFindings((await api("GET /api/server/doctor", { query, timeoutMs: longWaitMs })).findings);
  }
  useEffect(() => void run(examine), []);

  return (
    <Sheet title={t.title} onClose={onClose}>
      <ul class="rows findings">
        {findings.map((finding) => (
          <Finding key={finding.subject} finding={finding} />
        ))}
      </ul>
      <Problem text={problem} />
      <Button wide icon={stethoscope} pending={pending} onClick={() => run(examine)}>
        {pending ? t.checking : t.again}
      </Button>
    </Sheet>
  );
}
