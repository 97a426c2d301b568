import save from "icon:save";
import t from "#messages/heroes-desk/rulesFile";
import { fileName } from "../../../../lib/download";
import { gamePath } from "../../../../lib/http";
import { Icon } from "../../../../lib/ui/Icon";
import { LoadJson } from "../../../../shell/desk/ui/JsonFile";
import { useHeroesGame } from "../game";

export function SaveRules() {
  const { game, view } = useHeroesGame();
  return (
    <a
      class="button"
      href={gamePath({ game, desk: true }, "rules")}
      download={fileName(`${view.game.name} ${t.fileName}`, "json")}
    >
      <Icon of={save} /> {t.save}
    </a>
  );
}

export function LoadRules() {
  const { view, desk } = useHeroesGame();
  function whole(file: object): object {
    // The server says what is wrong with anything else.
    if (typeof file !== "object" || Array.isArray(file)) return file;
    // Last time's file knows nothing of what is on paper now.
    const printed = desk.details.printed_url ? { props: view.rules.props } : {};
    // A file of an earlier release replaces the events and the guardians too.
    return { events: [], guardians: [], ...file, ...printed };
  }
  return (
    <LoadJson
      label={t.load}
      loaded={(file) => t.loaded({ file })}
      command={(file) => ({ do: "set_rules", rules: whole(file) })}
    />
  );
}
