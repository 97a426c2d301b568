import hourglass from "icon:backward-time";
import t from "#messages/desk/setbackNotice";
import type { Setback } from "../../../generated/protocol";
import { language } from "../../../lib/messages/messages";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { api } from "../api";
import { useServer } from "../server";
import { TakenOverNotice } from "../spare/TakenOver";
import { useTask } from "../task";
import { Problem } from "../ui/Panel";
import "./setback.css";

function restoredText({ backup_made: made }: Setback): string {
  if (made === null) return t.restored;
  return t.restoredFrom({
    when: new Date(made).toLocaleString(language(), { dateStyle: "long", timeStyle: "short" }),
  });
}

/** Says what went back in time, on every desk, until the referee has read it. */
export function DataLossNotice() {
  const { setback, role, refresh } = useServer();
  const { run, pending, problem } = useTask();
  if (!setback) return null;
  if (setback.taken_over) return <TakenOverNotice copy={setback.taken_over} />;
  const { restored, missing_entries: missing, assistants } = setback;
  return (
    <div class="setback" role="alert">
      <Icon of={hourglass} />
      <div>
        {restored && (
          <p>
            <strong>{restoredText(setback)}</strong> {t.laterPlay}
          </p>
        )}
        {missing > 0 && (
          <p>
            <strong>{t.missing({ count: missing })}</strong> {t.damage}
          </p>
        )}
        {setback.set_aside && (
          <p>
            {t.setAside} <strong class="address">{setback.set_aside}</strong> {t.undo}
          </p>
        )}
        <ul>
          <li>{t.logins}</li>
          <li>
            {assistants.length > 0
              ? t.assistants({ count: assistants.length, names: assistants.join(", ") })
              : t.noAssistants}
          </li>
          <li>{t.seeds}</li>
        </ul>
        <Problem text={problem} />
      </div>
      {role === "referee" && (
        <Button pending={pending} onClick={() => run(() => api("DELETE /api/server/setback").then(refresh))}>
          {t.dismiss}
        </Button>
      )}
    </div>
  );
}
