import folder from "icon:open-folder";
import { useRef, useState } from "preact/hooks";
import t from "#messages/desk/importLog";
import type { Routes } from "../../../generated/protocol";
import { asHttpError, type HttpError, transfer } from "../../../lib/http";
import { language, sourceLanguage } from "../../../lib/messages/messages";
import { Button } from "../../../lib/ui/Button";
import { explain } from "../../refusals";

/** The server's limit. A browser that is refused while it still sends reports only a broken link. */
const largestLog = 16 * 2 ** 30;

function whyRefused(file: File, { message, details }: HttpError): string {
  if (file.name.toLowerCase().endsWith(".db")) return t.isBackup;
  const line = (details as { line?: number } | undefined)?.line;
  const plainly = line ? t.damagedAt({ line }) : t.notALog;
  // The server's own account is the most exact, for whoever reads its language.
  return language() === sourceLanguage ? `${plainly} ${t.inDetail({ message })}` : plainly;
}

/** Brings in another server's game, and opens its replay. */
export function ImportLog() {
  const picker = useRef<HTMLInputElement>(null);
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState("");

  async function send(file: File) {
    if (file.size > largestLog) return setProblem(t.refusals.too_large);
    setPending(true);
    setProblem("");
    try {
      const headers = { "Content-Type": "application/x-ndjson" };
      const reply = await transfer("/api/import?desk=1", { method: "POST", headers, body: file });
      const { game }: Routes["POST /api/import"]["reply"] = await reply.json();
      location.assign(`/replay?game=${game}`);
    } catch (failure) {
      const error = asHttpError(failure);
      setProblem(error.code === "malformed" ? whyRefused(file, error) : explain(error, t.refusals));
    }
    setPending(false);
  }

  function onPicked({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) send(file);
    // So that the same file can be picked again once it is mended.
    currentTarget.value = "";
  }

  return (
    <>
      <Button icon={folder} pending={pending} onClick={() => picker.current?.click()}>
        {t.open}
      </Button>
      <input ref={picker} type="file" hidden onChange={onPicked} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
