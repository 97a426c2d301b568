import quill from "icon:quill-ink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import careWords from "#messages/care/roster";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-desk/rosterPreview";
import { longestNote } from "../../../../generated/limits";
import type { RosterProblem, SkillKey } from "../../../../generated/protocol";
import { list } from "../../../../lib/messages/wording";
import { Button } from "../../../../lib/ui/Button";
import { LongList } from "../../../../shell/desk/ui/LongList";
import { Tag } from "../../../../shell/desk/ui/Panel";
import { Note } from "../../../../shell/roll/Note";
import { Emblem } from "../../Emblem";
import { skillName } from "../../names";
import { sides } from "../game";
import { problemText } from "./problems";
import type { Candidate, Edit } from "./reading";

function choicesOf({ side, skills, skills_by_side }: Candidate): string {
  const named = (some: readonly SkillKey[] = []) => some.map(skillName);
  const bySide = sides
    .filter((each) => skills_by_side?.[each]?.length)
    .map((each) => `${sideNames[each]}: ${list(named(skills_by_side?.[each]))}`);
  return [side ? sideNames[side] : t.either, ...named(skills), ...bySide].join(" · ");
}

function Listed({ player, onEdit }: { player: Candidate; onEdit(edit: Edit): void }) {
  const { name, side, group, patrol, note, note_is_cut, ignored, ticked, seated } = player;
  const [typed, setTyped] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), [typed === undefined]);

  function type(text: string) {
    setTyped(text);
    onEdit({ name: text });
  }

  return (
    <li class={ticked || seated ? "" : "unticked"}>
      <label class="check">
        <input
          type="checkbox"
          aria-label={name}
          checked={ticked}
          disabled={seated}
          onChange={({ currentTarget }) => onEdit({ unticked: !currentTarget.checked })}
        />
        <Emblem side={side} />
      </label>
      <span class="grow">
        {typed === undefined ? (
          <strong>{name}</strong>
        ) : (
          <input
            ref={box}
            aria-label={t.name({ row: player.row })}
            maxLength={64}
            value={typed}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}{" "}
        <small class="muted">{choicesOf(player)}</small>
        {ignored && <small class="unread">{ignored.join(" · ")}</small>}
        {group && <Tag>{t.group({ name: group })}</Tag>}
        {patrol && <Tag>{careWords.patrol({ name: patrol })}</Tag>}
        {seated && <Tag tone="good">{t.seated}</Tag>}
        <Note text={note} />
        {note_is_cut && <Tag tone="warning">{careWords.cut({ most: longestNote })}</Tag>}
      </span>
      {typed === undefined && (
        <Button kind="quiet" icon={quill} aria-label={t.edit({ name })} onClick={() => setTyped(name)} />
      )}
    </li>
  );
}

export function RosterProblems({ problems }: { problems: readonly RosterProblem[] }) {
  const errorsFirst = [...problems].sort((a, b) => Number(b.error) - Number(a.error));
  if (problems.length === 0) return null;
  return (
    <section aria-label={t.problems}>
      <h3>{t.problems}</h3>
      <LongList items={errorsFirst} first={4} class="plain-list">
        {(problem) => <li class={problem.error ? "problem" : "notice"}>{problemText(problem)}</li>}
      </LongList>
    </section>
  );
}

interface PlayersProps {
  players: readonly Candidate[];
  onEdit(key: string, edit: Edit): void;
}

export function RosterPlayers({ players, onEdit }: PlayersProps) {
  if (players.length === 0) return null;
  return (
    <section aria-label={t.players}>
      <h3>{t.players}</h3>
      <ul class="rows roster-players">
        {players.map((player) => (
          <Listed key={player.key} player={player} onEdit={(edit) => onEdit(player.key, edit)} />
        ))}
      </ul>
    </section>
  );
}
