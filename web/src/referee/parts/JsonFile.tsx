import save from "icon:save";
import { useState } from "preact/hooks";
import { catalogue } from "../../shared/language";
import { FileButton } from "../../shared/ui/FileButton";
import { Icon } from "../../shared/ui/Icon";
import { useCommand } from "../table/command";
import type { DeskCommand } from "../table/context";
import { decodeText } from "./decode";
import { Problem } from "./Panel";

const largestKilobytes = 50;

const t = catalogue({
  en: {
    tooLarge: (file: string) => `${file} is too large: the limit is ${largestKilobytes} KB.`,
    notJson: (file: string, cause: string) => `${file} is not JSON: ${cause}`,
  },
  es: {
    tooLarge: (file) => `${file} es demasiado grande: el límite es de ${largestKilobytes} KB.`,
    notJson: (file, cause) => `${file} no es JSON: ${cause}`,
  },
});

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

interface LoadProps {
  label: string;
  loaded(fileName: string): string;
  command(json: object): DeskCommand;
}

/** The file goes to the server as it is: the server alone knows the keys, and names a wrong one. */
export function LoadJson({ label, loaded, command }: LoadProps) {
  const { send, problem } = useCommand();
  const [outcome, setOutcome] = useState<{ loaded?: string; unreadable?: string }>({});

  async function load(file: File) {
    setOutcome({});
    if (file.size > largestKilobytes * 1000) return setOutcome({ unreadable: t.tooLarge(file.name) });
    try {
      const json = JSON.parse(decodeText(new Uint8Array(await file.arrayBuffer())));
      if (await send(command(json))) setOutcome({ loaded: loaded(file.name) });
    } catch (error) {
      setOutcome({ unreadable: t.notJson(file.name, (error as Error).message) });
    }
  }

  return (
    <>
      <FileButton label={label} accept=".json,.txt,application/json" onPick={load} />
      <Problem text={outcome.unreadable ?? problem} />
      {outcome.loaded && (
        <p class="notice" role="status">
          {outcome.loaded}
        </p>
      )}
    </>
  );
}
