import tick from "icon:check-mark";
import folder from "icon:open-folder";
import papers from "icon:papers";
import { useRef, useState } from "preact/hooks";
import t from "#messages/desk/dataFolder";
import { usePolled } from "../../../lib/polling";
import { Button } from "../../../lib/ui/Button";
import { api } from "../api";
import { useTask } from "../task";
import { Problem } from "../ui/Panel";

export function DataFolder() {
  const { value: place } = usePolled(() => api("GET /api/server/folder"), 60_000);
  const { run, pending, problem } = useTask(t.refusals);
  const [copied, setCopied] = useState(false);
  const path = useRef<HTMLElement>(null);

  // The newer clipboard does not exist on plain HTTP.
  function copy() {
    if (path.current) getSelection()?.selectAllChildren(path.current);
    setCopied(document.execCommand("copy"));
  }

  if (!place) return null;
  return (
    <>
      <p>
        {t.about}{" "}
        <strong class="address" ref={path}>
          {place.folder}
        </strong>
      </p>
      <div class="buttons">
        {place.can_open && (
          <Button
            icon={folder}
            pending={pending}
            onClick={() => run(() => api("POST /api/server/folder/open"))}
          >
            {t.open}
          </Button>
        )}
        <Button icon={copied ? tick : papers} onClick={copy} onBlur={() => setCopied(false)}>
          {copied ? t.copied : t.copy}
        </Button>
      </div>
      <Problem text={problem} />
    </>
  );
}
