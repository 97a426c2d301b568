import hourglass from "icon:hourglass";
import whistle from "icon:whistle";
import { useEffect, useState } from "preact/hooks";
import common from "#messages/common/controls";
import t from "#messages/phone/awaitingApproval";
import { raiseAlert } from "../../lib/alerts";
import { asHttpError, isPassing } from "../../lib/http";
import type { Refusal } from "../../lib/link/outbox";
import { Button } from "../../lib/ui/Button";
import { Icon } from "../../lib/ui/Icon";
import { explain } from "../refusals";
import { EmergencyBeforeJoining } from "./EmergencyBeforeJoining";
import { Problem } from "./form";
import { type Application, join, keepApplication } from "./joining";
import { Welcome } from "./Welcome";

const askEveryMs = 2000;

interface Props {
  application: Application;
  onJoined(): Promise<void>;
}

/** Repeats a join until the referee lets the player in, or does not. */
export function AwaitingApproval({ application, onJoined }: Props) {
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  useEffect(() => {
    let timer = 0;
    let wanted = true;
    async function ask() {
      try {
        if (await join(application)) {
          raiseAlert("done");
          return await onJoined();
        }
        setTrouble(null);
      } catch (error) {
        const problem = asHttpError(error);
        if (!isPassing(problem)) return setRefusal(problem);
        setTrouble(problem);
      }
      if (wanted) timer = window.setTimeout(ask, askEveryMs);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [application.id]);

  return (
    <Welcome>
      <EmergencyBeforeJoining code={application.request.code} />
      <section class="card stack centred awaiting-approval" aria-live="polite">
        <Icon of={refusal ? whistle : hourglass} />
        <h2>{explain(refusal ?? { code: "waiting" })}</h2>
        <p>{refusal ? t.refused : t.waiting({ name: application.name })}</p>
      </section>
      {!refusal && <Problem problem={trouble} />}
      <Button onClick={() => keepApplication(null)}>{refusal ? t.back : common.cancel}</Button>
    </Welcome>
  );
}
