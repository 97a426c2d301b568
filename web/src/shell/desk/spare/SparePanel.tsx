import laptop from "icon:laptop";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "#messages/desk-spare/panel";
import { Button } from "../../../lib/ui/Button";
import { api } from "../api";
import { RequireAddress } from "../home/Address";
import { useServer } from "../server";
import { useTask } from "../task";
import { Panel, Problem } from "../ui/Panel";
import { CopyAge, ForgetSpare } from "./SpareAlarms";

/** The desk may be on a projector, so the key shows only while it is wanted. */
function Key() {
  const [key, setKey] = useState("");
  const { run, pending, problem } = useTask();
  const show = () => run(async () => setKey((await api("GET /api/spare/key")).key));
  return (
    <>
      {key && (
        <code class="to-type">
          {key.match(/.{1,4}/gu)?.map((group, place) => (
            <span key={place}>{group}</span>
          ))}
        </code>
      )}
      <Button pending={pending} onClick={key ? () => setKey("") : show}>
        {key ? t.hideKey : t.showKey}
      </Button>
      <Problem text={problem} />
    </>
  );
}

function Steps() {
  const { url } = useServer();
  return (
    <RequireAddress>
      <ol class="spare-steps">
        <li>{t.start}</li>
        <li>{t.choose}</li>
        <li>
          {t.address} <code class="to-type">{url}</code>
        </li>
        <li>
          <p>{t.key}</p>
          <Key />
        </li>
      </ol>
    </RequireAddress>
  );
}

/** On the first laptop: its spare, or how to get one. `children` are offered while it has none. */
export function SparePanel({ children }: { children?: ComponentChildren }) {
  const { spare, role } = useServer();
  const [settingUp, setSettingUp] = useState(false);
  if (role !== "referee") return null;
  return (
    <Panel title={t.title} icon={laptop}>
      {spare ? (
        <>
          <p>
            {t.at} <strong class="address">{spare.url}</strong>
          </p>
          <CopyAge />
          {spare.following && <ForgetSpare />}
        </>
      ) : (
        <p class="muted">{t.about}</p>
      )}
      <details onToggle={({ currentTarget }) => setSettingUp(currentTarget.open)}>
        <summary>{t.setUp}</summary>
        {settingUp && <Steps />}
      </details>
      {!spare && children}
    </Panel>
  );
}
