import t from "#messages/heroes-desk/importRoster";
import "./roster.css";
import scroll from "icon:scroll-quill";
import { useState } from "preact/hooks";
import { Button } from "../../../../lib/ui/Button";
import { FileButton } from "../../../../lib/ui/FileButton";
import { Confirm } from "../../../../lib/ui/Sheet";
import { useCommand } from "../../../../shell/desk/game/command";
import { SelectField } from "../../../../shell/desk/ui/fields";
import { Problem } from "../../../../shell/desk/ui/Panel";
import { heroesPresent, useHeroesGame } from "../game";
import { RosterColumns } from "./RosterColumns";
import { RosterPlayers, RosterProblems } from "./RosterPreview";
import { candidates, type Edit, isSettled, type Source, useRoster } from "./reading";

const fixedByColumns = ["no_name_column", "two_columns", "no_players"];

function RosterDialog() {
  const { view, close } = useHeroesGame();
  const [source, setSource] = useState<Source>({ list: "" });
  const [edits, setEdits] = useState<Record<string, Edit>>({});
  const { roster, sheets = [], problem, current } = useRoster(source, view.rules.limits.skills);
  const adding = useCommand();
  const [busy, setBusy] = useState(false);
  const seated = heroesPresent(view).map(([, hero]) => hero.name);
  const players = candidates(roster?.players ?? [], edits, seated);
  const fresh = players.filter(({ ticked }) => ticked);
  const problems = roster?.problems.filter((each) => !isSettled(each, players, edits)) ?? [];
  const flawed = fresh.length > 0 && problems.some(({ error }) => error);

  function begin(next: Source) {
    setSource(next);
    setEdits({});
  }

  // One at a time, so that the badges follow the order of the list.
  async function addAll() {
    setBusy(true);
    for (const { name, side, skills, skills_by_side, group } of fresh) {
      const wish = {
        side: side ?? undefined,
        skills,
        skills_by_side: { ...skills_by_side },
        group: group ?? undefined,
      };
      if (!(await adding.send({ do: "add_hero", name, ...wish }))) return setBusy(false);
    }
    close();
  }

  return (
    <Confirm
      title={t.title}
      action={flawed ? t.anyway({ count: fresh.length }) : t.add({ count: fresh.length })}
      kind={flawed ? "plain" : "primary"}
      pending={busy}
      disabled={!current || fresh.length === 0}
      onClose={close}
      onConfirm={addAll}
    >
      {!view.rules.no_phones && <p class="muted">{t.about}</p>}
      <FileButton label={t.pick} onPick={(list) => begin({ list })} />
      <label class="field">
        <span>{t.paste}</span>
        <textarea
          rows={typeof source.list === "string" ? 4 : 1}
          wrap="off"
          spellcheck={false}
          placeholder={typeof source.list === "string" ? t.example : ""}
          value={typeof source.list === "string" ? source.list : ""}
          onInput={(event) => begin({ list: event.currentTarget.value })}
        />
      </label>
      <div class="preview" aria-live="polite" aria-busy={!current}>
        {typeof source.list !== "string" && <strong>{source.list.name}</strong>}
        {sheets.length > 1 && (
          <SelectField
            label={t.sheet}
            value={String(source.sheet ?? 0)}
            options={sheets.map((name, index) => [String(index), name])}
            onChange={(sheet) => begin({ list: source.list, sheet: Number(sheet) })}
          />
        )}
        <RosterProblems problems={roster?.problems ?? []} />
        <RosterColumns
          columns={roster?.columns ?? []}
          picked={source.meanings}
          needed={problems.some(({ kind }) => fixedByColumns.includes(kind))}
          onPick={(meanings) => setSource({ ...source, meanings })}
        />
        <RosterPlayers
          players={players}
          onEdit={(key, edit) => setEdits({ ...edits, [key]: { ...edits[key], ...edit } })}
        />
      </div>
      <Problem text={problem ?? adding.problem} />
    </Confirm>
  );
}

export function ImportRoster() {
  const { open } = useHeroesGame();
  return (
    <Button icon={scroll} onClick={() => open(<RosterDialog />)}>
      {t.title}
    </Button>
  );
}
