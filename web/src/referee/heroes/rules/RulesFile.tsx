import folder from "icon:open-folder";
import save from "icon:save";
import { useState } from "preact/hooks";
import { catalogue } from "../../../shared/language";
import { Icon } from "../../../shared/ui/Icon";
import { Problem } from "../../parts/Panel";
import { useCommand } from "../../table/command";
import { useHeroesTable } from "../table";
import { decodeText } from "./decode";

const largestKilobytes = 50;

const t = catalogue({
  en: {
    save: "Save the rules to a file",
    fileName: "house-rules.json",
    load: "Load rules from a file",
    loaded: (file: string) => `The rules of ${file} are loaded.`,
    tooLarge: (file: string) => `${file} is too large for house rules: the limit is ${largestKilobytes} KB.`,
    notJson: (file: string, cause: string) => `${file} is not JSON: ${cause}`,
  },
  es: {
    save: "Guardar las reglas en un archivo",
    fileName: "reglas-de-la-casa.json",
    load: "Cargar reglas de un archivo",
    loaded: (file) => `Se han cargado las reglas de ${file}.`,
    tooLarge: (file) =>
      `${file} es demasiado grande para unas reglas: el límite es de ${largestKilobytes} KB.`,
    notJson: (file, cause) => `${file} no es JSON: ${cause}`,
  },
});

export function SaveRules() {
  const text = `${JSON.stringify({ format: 1, ...useHeroesTable().view.rules }, null, 2)}\n`;
  return (
    <a
      class="button"
      download={t.fileName}
      href={`data:application/json;charset=utf-8,${encodeURIComponent(text)}`}
    >
      <Icon of={save} />
      {t.save}
    </a>
  );
}

/** The file goes to the server as it is: the server alone knows the keys, and names a wrong one. */
export function LoadRules() {
  const { send, problem } = useCommand();
  const [outcome, setOutcome] = useState<{ loaded?: string; unreadable?: string }>({});

  async function load(file: File) {
    setOutcome({});
    if (file.size > largestKilobytes * 1000) return setOutcome({ unreadable: t.tooLarge(file.name) });
    try {
      const rules = JSON.parse(decodeText(new Uint8Array(await file.arrayBuffer())));
      if (await send({ do: "set_rules", rules })) setOutcome({ loaded: t.loaded(file.name) });
    } catch (error) {
      setOutcome({ unreadable: t.notJson(file.name, (error as Error).message) });
    }
  }

  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) void load(file);
    // Or picking the same file again, once mended, would go unnoticed.
    input.value = "";
  }

  return (
    <>
      <label class="button">
        <Icon of={folder} />
        {t.load}
        <input class="unseen" type="file" accept=".json,.txt,application/json" onChange={onPick} />
      </label>
      <Problem text={outcome.unreadable ?? problem} />
      {outcome.loaded && (
        <p class="notice" role="status">
          {outcome.loaded}
        </p>
      )}
    </>
  );
}
