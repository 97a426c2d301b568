import careWords from "#messages/care/roster";
import t from "#messages/heroes-desk/importRoster";
import { largestPatrol } from "../../../../generated/limits";
import "./roster.css";
import scroll from "icon:scroll-quill";
import { useState } from "preact/hooks";
import { list } from "../../../../lib/messages/wording";
import { fold } from "../../../../lib/search";
import { Button } from "../../../../lib/ui/Button";
import { FileButton } from "../../../../lib/ui/FileButton";
import { Confirm } from "../../../../lib/ui/Sheet";
import { useCommand } from "../../../../shell/desk/game/command";
import type { DeskCommand } from "../../../../shell/desk/game/context";
import { seatsPresent } from "../../../../shell/desk/players/contact";
import { CheckField, SelectField } from "../../../../shell/desk/ui/fields";
import { Problem } from "../../../../shell/desk/ui/Panel";
import { useHeroesGame } from "../game";
import { mergePatrols, type Newcomer, withPatrolsFilledDown } from "./patrols";
import { RosterColumns } from "./RosterColumns";
import { RosterPlayers, RosterProblems } from "./RosterPreview";
import { candidates, type Edit, isSettled, type Source, useRoster } from "./reading";

const fixedByColumns = ["no_name_column", "two_columns", "no_players"];

function RosterDialog() {
  const liveGame = useHeroesGame();
  const { view, close } = liveGame;
  const [merging, setMerging] = useState(false);
  const [source, setSource] = useState<Source>({ list: "" });
  const [edits, setEdits] = useState<Record<string, Edit>>({});
  const {
    roster,
    sheets = [],
    problem,
    current,
  } = useRoster(source, liveGame.game, view.rules.limits.skills);
  const adding = useCommand();
  const [busy, setBusy] = useState(false);
  const seats = seatsPresent(liveGame);
  const seated = seats.flatMap(([, seat]) =>
    seat.members?.length ? seat.members.map(({ name }) => name) : seat.name,
  );
  const listed = roster?.players ?? [];
  const players = candidates(merging ? withPatrolsFilledDown(listed) : listed, edits, seated);
  const fresh = players.filter(({ ticked }) => ticked);
  const heroes: Newcomer[] = merging ? mergePatrols(fresh) : fresh;
  const crowded = heroes.find(({ members = [] }) => members.length > largestPatrol);
  const knownNotes = seats.flatMap(([, seat]) => [seat, ...(seat.members ?? [])].map(({ note }) => note));
  const notesLost = players.filter(({ seated, note }) => seated && note && !knownNotes.includes(note));
  const problems = roster?.problems.filter((each) => !isSettled(each, players, edits)) ?? [];
  const flawed = fresh.length > 0 && problems.some(({ error }) => error);

  function begin(next: Source) {
    setSource(next);
    setEdits({});
  }

  /** A longer list may bring more children for a patrol that plays already. */
  function commandFor({ name, side, skills, skills_by_side, group, note, members }: Newcomer): DeskCommand {
    const [hero, patrol] =
      seats.find(([, seat]) => seat.members?.length && fold(seat.name) === fold(name)) ?? [];
    if (hero && members) {
      return {
        do: "set_care",
        hero,
        members: [...(patrol?.members ?? []).map((child) => child.name), ...members],
      };
    }
    return {
      do: "add_hero",
      name,
      side: side ?? undefined,
      skills,
      skills_by_side: { ...skills_by_side },
      group: group ?? undefined,
      note,
      members,
    };
  }

  // One at a time, so that the badges follow the order of the list.
  async function addAll() {
    setBusy(true);
    for (const hero of heroes) {
      if (!(await adding.send(commandFor(hero)))) return setBusy(false);
    }
    close();
  }

  return (
    <Confirm
      title={t.title}
      action={flawed ? t.anyway({ count: fresh.length }) : t.add({ count: fresh.length })}
      kind={flawed ? "plain" : "primary"}
      pending={busy}
      disabled={!current || fresh.length === 0 || crowded !== undefined}
      onClose={close}
      onConfirm={addAll}
    >
      {!view.rules.no_phones && <p class="muted">{t.about}</p>}
      <FileButton label={t.pick} onPick={(file) => begin({ list: file })} />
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
        {listed.some(({ patrol }) => patrol) && (
          <CheckField
            label={careWords.merge}
            hint={careWords.mergeHint}
            value={merging}
            onChange={setMerging}
          />
        )}
        {merging && fresh.length > 0 && (
          <p class="notice">{careWords.merged({ people: fresh.length, heroes: heroes.length })}</p>
        )}
        {notesLost.length > 0 && (
          <p class="notice">{careWords.notesLost({ names: list(notesLost.map(({ name }) => name)) })}</p>
        )}
        {crowded && <p class="problem">{careWords.crowded({ name: crowded.name, most: largestPatrol })}</p>}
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
