import flag from "icon:flying-flag";
import { useState } from "preact/hooks";
import t from "#messages/desk-spare/actions";
import type { SpareOf, SpareProblem } from "../../../generated/protocol";
import { Button } from "../../../lib/ui/Button";
import { Confirm } from "../../../lib/ui/Sheet";
import { useServer } from "../server";
import { useTask } from "../task";
import { Problem } from "../ui/Panel";
import { PartLaptops } from "./PartLaptops";
import { ageText } from "./SpareAlarms";
import { takeOver } from "./take-over";

/** With any other problem, the first server is there and running the game. */
const firstIsGone: SpareProblem[] = ["unreachable", "not_heraldo", "is_self", "is_spare", "other_games"];

export function TakeOver({ first }: { first: SpareOf }) {
  const { refresh } = useServer();
  const [asking, setAsking] = useState(false);
  const { run, pending, problem } = useTask(t.refusals);
  const { age_ms: age, following, problem: cause } = first;
  const answers = cause === null ? following : !firstIsGone.includes(cause);
  return (
    <>
      <Button
        kind={answers ? "plain" : "primary"}
        wide
        icon={flag}
        disabled={age === null}
        onClick={() => setAsking(true)}
      >
        {t.takeOver}
      </Button>
      {asking && (
        <Confirm
          title={t.takeOverTitle}
          action={answers ? t.anyway : t.takeOverNow}
          kind={answers ? "danger" : "primary"}
          pending={pending}
          onConfirm={() => run(() => takeOver().finally(refresh))}
          onClose={() => setAsking(false)}
        >
          {answers ? <p class="alarm">{t.stillAnswers}</p> : <p class="notice">{t.lookFirst}</p>}
          {!following && age !== null && <p>{t.behind({ age: ageText(age) })}</p>}
          <p>{t.effect}</p>
          <Problem text={problem} />
        </Confirm>
      )}
    </>
  );
}

export function StopBeingSpare() {
  return <PartLaptops title={t.stop} action={t.stop} effect={t.stopEffect} />;
}
