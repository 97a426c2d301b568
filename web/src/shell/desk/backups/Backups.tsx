import backward from "icon:backward-time";
import chest from "icon:locked-chest";
import save from "icon:save";
import { useState } from "preact/hooks";
import obstacles from "#messages/desk/backupRefusals";
import t from "#messages/desk/backups";
import type { BackupState } from "../../../generated/protocol";
import { download } from "../../../lib/download";
import { transfer } from "../../../lib/http";
import { language } from "../../../lib/messages/messages";
import { usePolled } from "../../../lib/polling";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { api } from "../api";
import { useServer } from "../server";
import { useTask } from "../task";
import { Form, SelectField, TextField } from "../ui/fields";
import { Panel, Problem } from "../ui/Panel";
import { Restore } from "./Restore";

async function downloadBackup(): Promise<void> {
  const reply = await transfer("/api/backups/download?desk=1", { method: "POST" });
  const name = reply.headers.get("Content-Disposition")?.split("filename=")[1];
  download(name ?? "heraldo.db", await reply.blob());
}

const usualSeconds = [60, 300, 900, 0];

function useBackups() {
  return usePolled(() => api("GET /api/backups"), 10_000);
}

function Settings({ state, onSaved }: { state: BackupState; onSaved(): void }) {
  const [folder, setFolder] = useState(state.folder);
  const [seconds, setSeconds] = useState(String(state.seconds));
  const { run, pending, problem } = useTask(obstacles);
  const intervals = [...new Set([...usualSeconds, state.seconds])];
  const body = { folder: folder.trim(), seconds: Number(seconds) };
  return (
    <Form onSubmit={() => run(() => api("PUT /api/backups", { body }).then(onSaved))}>
      <TextField label={t.folder} value={folder} onChange={setFolder} />
      <SelectField
        label={t.often}
        value={seconds}
        onChange={setSeconds}
        options={intervals.map((each) => [
          String(each),
          each ? t.every({ minutes: Math.ceil(each / 60) }) : t.never,
        ])}
      />
      <Button type="submit" pending={pending}>
        {t.keep}
      </Button>
      <Problem text={problem} />
    </Form>
  );
}

function BackupPanel() {
  const { value: state, refresh } = useBackups();
  const backingUp = useTask(obstacles);
  const downloading = useTask();
  const [restoring, setRestoring] = useState(false);
  if (!state) return null;
  const { latest } = state;
  const time = latest && new Date(latest.at).toLocaleTimeString(language(), { timeStyle: "short" });
  return (
    <Panel title={t.title} icon={chest}>
      <p class="muted">{t.about}</p>
      <p role="status">
        {time ? t.latest({ time }) : t.folderInUse}{" "}
        <strong class="address">{latest?.file ?? state.folder}</strong>
      </p>
      <div class="buttons">
        <Button
          icon={chest}
          pending={backingUp.pending}
          onClick={() => backingUp.run(() => api("POST /api/backups").finally(refresh))}
        >
          {t.now}
        </Button>
        <Button
          icon={save}
          pending={downloading.pending}
          onClick={() => downloading.run(() => downloadBackup().finally(refresh))}
        >
          {t.download}
        </Button>
        <Button icon={backward} onClick={() => setRestoring(true)}>
          {t.restore}
        </Button>
      </div>
      <Problem
        text={
          downloading.problem || (state.problem ? t.folderFails({ folder: state.folder }) : backingUp.problem)
        }
      />
      <details>
        <summary>{t.change}</summary>
        <Settings state={state} onSaved={refresh} />
      </details>
      {restoring && <Restore onClose={() => setRestoring(false)} />}
    </Panel>
  );
}

export function Backups() {
  return useServer().role === "referee" ? <BackupPanel /> : null;
}

export function BackupAlarm() {
  if (!useBackups().value?.problem) return null;
  return (
    <p class="alarm" role="alert">
      <Icon of={chest} />
      <span>{t.failing}</span>
    </p>
  );
}
