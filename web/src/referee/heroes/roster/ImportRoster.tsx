import scroll from "icon:scroll-quill";
import { useState } from "preact/hooks";
import { catalogue, count } from "../../../shared/language";
import { Button } from "../../../shared/ui/Button";
import { FileButton } from "../../../shared/ui/FileButton";
import { Confirm } from "../../../shared/ui/Sheet";
import { Problem } from "../../parts/Panel";
import { useCommand } from "../../table/command";
import { heroesPresent, useHeroesTable } from "../table";
import { RosterPreview } from "./RosterPreview";
import { newcomers, useRoster } from "./reading";

const t = catalogue({
  en: {
    title: "Import a roster",
    about: "A list of names is enough. Each player then taps their name when they join.",
    pick: "Choose a CSV file",
    paste: "Or paste from a spreadsheet",
    example: "Name, Side, Skills, Group\nAna, Good, Luck and Tactics\nCarlos, , , The Garcías",
    add: (many: number) => (many > 0 ? `Add ${count(many, "player")}` : "Add the players"),
    anyway: (many: number) => `Add ${count(many, "player")}, without what is in red`,
  },
  es: {
    title: "Importar una lista",
    about: "Basta con los nombres. Después, cada jugador toca el suyo al unirse.",
    pick: "Elegir un archivo CSV",
    paste: "O pega desde una hoja de cálculo",
    example: "Nombre, Bando, Habilidades, Grupo\nAna, Bien, Suerte y Táctica\nCarlos, , , Los García",
    add: (many) => (many > 0 ? `Añadir ${count(many, "jugador", "jugadores")}` : "Añadir a los jugadores"),
    anyway: (many) => `Añadir ${count(many, "jugador", "jugadores")}, sin lo que está en rojo`,
  },
});

function RosterDialog() {
  const { view, close } = useHeroesTable();
  const [source, setSource] = useState<File | string>("");
  const { roster, problem, current } = useRoster(source, view.rules.limits.skills);
  const adding = useCommand();
  const [busy, setBusy] = useState(false);
  const seated = heroesPresent(view).map(([, hero]) => hero.name);
  const fresh = newcomers(roster?.players ?? [], seated);
  const flawed = fresh.length > 0 && roster?.problems.some(({ error }) => error);

  // One at a time, so that the badges follow the order of the list.
  async function addAll() {
    setBusy(true);
    for (const { name, side, skills, group } of fresh) {
      const wish = { side: side ?? undefined, skills, group: group ?? undefined };
      if (!(await adding.send({ do: "add_hero", name, ...wish }))) return setBusy(false);
    }
    close();
  }

  return (
    <Confirm
      title={t.title}
      action={flawed ? t.anyway(fresh.length) : t.add(fresh.length)}
      kind={flawed ? "plain" : "primary"}
      pending={busy}
      disabled={!current || fresh.length === 0}
      onClose={close}
      onConfirm={addAll}
    >
      <p class="muted">{t.about}</p>
      <FileButton label={t.pick} onPick={setSource} />
      <label class="field">
        <span>{t.paste}</span>
        <textarea
          rows={4}
          wrap="off"
          spellcheck={false}
          placeholder={t.example}
          value={typeof source === "string" ? source : ""}
          onInput={(event) => setSource(event.currentTarget.value)}
        />
      </label>
      <div class="preview" aria-live="polite" aria-busy={!current}>
        {typeof source !== "string" && <strong>{source.name}</strong>}
        {roster && <RosterPreview roster={roster} fresh={fresh} />}
      </div>
      <Problem text={problem ?? adding.problem} />
    </Confirm>
  );
}

export function ImportRoster() {
  const { open } = useHeroesTable();
  return (
    <Button icon={scroll} onClick={() => open(<RosterDialog />)}>
      {t.title}
    </Button>
  );
}
