import save from "icon:save";
import { useState } from "preact/hooks";
import t from "#messages/desk/jsonFile";
import type { Routes } from "../../../generated/protocol";
import { HttpError, transfer } from "../../../lib/http";
import { FileButton } from "../../../lib/ui/FileButton";
import { Icon } from "../../../lib/ui/Icon";
import { explain } from "../../refusals";
import { useCommand } from "../game/command";
import type { DeskCommand } from "../game/context";
import { Problem } from "./Panel";

const largestKilobytes = 250;

export function SaveJson({ label, fileName, json }: { label: string; fileName: string; json: object }) {
  const text = `${JSON.stringify(json, null, 2)}\n`;
  return (
    <a
      class="button"
      download={fileName}
      href={`data:application/json;charset=utf-8,${encodeURIComponent(text)}`}
    >
      <Icon of={save} /> {label}
    </a>
  );
}

/** In whichever encoding an editor saved it. */
async function textOf(file: File): Promise<string> {
  const reply = await transfer("/api/text?desk=1", { method: "POST", body: file });
  const { text }: Routes["POST /api/text"]["reply"] = await reply.json();
  return text;
}

interface LoadProps {
  label: string;
  /** What to say of the file that was accepted, for as long as that is true. */
  loaded(fileName: string, json: object): string | null;
  command(json: object): DeskCommand;
}

/** The file goes to the server as it is: the server alone knows the keys, and names a wrong one. */
export function LoadJson({ label, loaded, command }: LoadProps) {
  const { send, problem } = useCommand();
  const [outcome, setOutcome] = useState<{ loaded?: { name: string; json: object }; unreadable?: string }>(
    {},
  );

  const notice = outcome.loaded && loaded(outcome.loaded.name, outcome.loaded.json);

  async function load(file: File) {
    setOutcome({});
    if (file.size > largestKilobytes * 1000)
      return setOutcome({ unreadable: t.tooLarge({ file: file.name, kilobytes: largestKilobytes }) });
    try {
      const json = JSON.parse(await textOf(file));
      // To the server, `null` would mean "as by the book".
      if (json === null) return setOutcome({ unreadable: t.empty({ file: file.name }) });
      if (await send(command(json))) setOutcome({ loaded: { name: file.name, json } });
    } catch (error) {
      if (error instanceof HttpError) return setOutcome({ unreadable: explain(error) });
      // Browsers complain in English, and not all of them name the line.
      const line = /\bline (\d+) column/.exec(String(error))?.[1];
      setOutcome({
        unreadable: `${t.notJson({ file: file.name })} ${line ? t.near({ line: Number(line) }) : ""}`,
      });
    }
  }

  return (
    <>
      <FileButton label={label} accept=".json,.txt,application/json" onPick={load} />
      <Problem text={outcome.unreadable ?? problem} />
      {notice && (
        <p class="notice" role="status">
          {notice}
        </p>
      )}
    </>
  );
}
