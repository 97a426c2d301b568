import { useEffect, useState } from "preact/hooks";
import t from "#messages/desk/restore";
import obstacles from "#messages/desk/restoreRefusals";
import type { KeptBackup, RestorePreview } from "../../../generated/protocol";
import { asHttpError, HttpError, transfer } from "../../../lib/http";
import { usePolled } from "../../../lib/polling";
import { FileButton } from "../../../lib/ui/FileButton";
import { Sheet } from "../../../lib/ui/Sheet";
import { explain } from "../../refusals";
import { api, longWaitMs } from "../api";
import { goTo } from "../navigation";
import { useServer } from "../server";
import { useTask } from "../task";
import { LongList } from "../ui/LongList";
import { Problem, Tag } from "../ui/Panel";
import { ConfirmRestore, dateText } from "./ConfirmRestore";

type Source = File | KeptBackup;

async function askForPreview(source: Source, signal: AbortSignal): Promise<RestorePreview> {
  if ("file" in source) {
    return api("POST /api/restore/kept", { body: { file: source.file }, timeoutMs: longWaitMs });
  }
  const headers = { "Content-Type": "application/vnd.sqlite3" };
  const upload = { method: "POST", headers, body: source, signal };
  return (await transfer("/api/restore/upload?desk=1", upload)).json();
}

function isStale(failure: unknown): boolean {
  return (asHttpError(failure).details as { obstacle?: string } | undefined)?.obstacle === "stale_preview";
}

function KeptRow({ backup, disabled, onPick }: { backup: KeptBackup; disabled: boolean; onPick(): void }) {
  return (
    <li>
      <button type="button" class="row-button" disabled={disabled} onClick={onPick}>
        <span class="grow">
          <span class="tags">
            <strong>{dateText(backup.at)}</strong>
            {backup.set_aside && <Tag>{t.setAside}</Tag>}
          </span>
          <small class="muted kept-file">{backup.file.split(/[\\/]/).slice(-2).join("/")}</small>
        </span>
      </button>
    </li>
  );
}

/** Choosing a backup, and then its preview. The desk's notice of a restore tells how it went. */
export function Restore({ onClose }: { onClose(): void }) {
  const { refresh } = useServer();
  // Seldom, so that the list does not move under a finger.
  const { value: kept, error } = usePolled(() => api("GET /api/restore"), 600_000);
  const [shown, setShown] = useState<{ source: Source; preview: RestorePreview; renewed: boolean }>();
  const limit = kept?.largest_upload ?? Infinity;
  const { run, pending, problem } = useTask({
    ...obstacles,
    too_large: t.tooLarge({ limit: limit / 2 ** 20 }),
  });

  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), []);

  async function look(source: Source, renewed = false) {
    if ("size" in source && source.size > limit) throw new HttpError(413, "too_large", source.name);
    setShown({ source, preview: await askForPreview(source, closing.signal), renewed });
  }

  async function restore(source: Source, id: string) {
    try {
      await api("POST /api/restore/previews/{id}", { path: { id }, timeoutMs: longWaitMs });
    } catch (failure) {
      if (isStale(failure)) return look(source, true);
      throw failure;
    }
    onClose();
    refresh();
    goTo(null);
  }

  function backToList(id: string) {
    setShown(undefined);
    // Left alone, the server forgets it a little later.
    void run(() => api("DELETE /api/restore/previews/{id}", { path: { id } }).catch(() => {}));
  }

  if (shown) {
    const id = shown.preview.preview;
    return (
      <ConfirmRestore
        key={id}
        {...shown}
        pending={pending}
        problem={problem}
        onConfirm={() => run(() => restore(shown.source, id))}
        onClose={() => pending || backToList(id)}
      />
    );
  }
  return (
    <Sheet title={t.title} onClose={onClose}>
      <p role="status">
        {pending && <span class="spinner" />} {pending ? t.checking : t.about}
      </p>
      <Problem text={problem || (error ? explain(error) : "")} />
      <FileButton label={t.chooseFile} disabled={pending} onPick={(file) => run(() => look(file))} />
      <h3>{t.kept}</h3>
      <LongList items={kept?.backups ?? []} first={5} empty={kept ? t.none : ""}>
        {(backup) => (
          <KeptRow
            key={backup.file}
            backup={backup}
            disabled={pending}
            onPick={() => run(() => look(backup))}
          />
        )}
      </LongList>
    </Sheet>
  );
}
