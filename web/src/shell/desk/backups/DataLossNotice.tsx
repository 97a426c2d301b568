import hourglass from "icon:backward-time";
import flag from "icon:flying-flag";
import t from "#messages/desk/setbackNotice";
import type { Setback } from "../../../generated/protocol";
import { language } from "../../../lib/messages/messages";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { api } from "../api";
import { useServer } from "../server";
import { WhatMayBeMissing } from "../spare/TakenOver";
import { useTask } from "../task";
import { Problem } from "../ui/Panel";
import "./setback.css";

function restoredText({ backup_made: made }: Setback): string {
  if (made === null) return t.restored;
  return t.restoredFrom({
    when: new Date(made).toLocaleString(language(), { dateStyle: "long", timeStyle: "short" }),
  });
}

function WhatWentBack({ setback }: { setback: Setback }) {
  const { restored, missing_entries: missing, assistants } = setback;
  return (
    <>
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
          {t.setAside} <strong class="address">{setback.set_aside}</strong>. {t.undo}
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
    </>
  );
}

/** Says what went back in time, on every desk, until the referee has read it. */
export function DataLossNotice() {
  const { setback, role, refresh } = useServer();
  const { run, pending, problem } = useTask();
  if (!setback) return null;
  const copy = setback.taken_over;
  return (
    <div class="setback" role="alert">
      <Icon of={copy ? flag : hourglass} />
      <div>
        {copy ? <WhatMayBeMissing copy={copy} /> : <WhatWentBack setback={setback} />}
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
