import { useState } from "preact/hooks";
import t from "#messages/care/fields";
import { largestPatrol, longestNote } from "../../../generated/limits";
import { Button } from "../../../lib/ui/Button";
import { CommandDialog } from "../game/command";
import { useLiveGame } from "../game/context";
import type { HeroProps } from "../ruleset";
import { TextField } from "../ui/fields";

interface Child {
  name: string;
  note: string;
}

export interface Care {
  note: string;
  members: Child[];
}

/** As a command takes it. A child's row that was left empty is nobody. */
export function tidied({ note, members }: Care): Care {
  const trimmed = members.map((child) => ({ name: child.name.trim(), note: child.note.trim() }));
  return { note: note.trim(), members: trimmed.filter((child) => child.name || child.note) };
}

export const isWhole = (care: Care) => tidied(care).members.every(({ name }) => name);

export function CareFields({ value, onChange }: { value: Care; onChange(care: Care): void }) {
  const { note, members } = value;
  const setMembers = (next: Child[]) => onChange({ note, members: next });
  const change = (at: number, edit: Partial<Child>) =>
    setMembers(members.map((child, index) => (index === at ? { ...child, ...edit } : child)));
  return (
    <>
      <label class="field">
        <span>{t.note}</span>
        {/* A browser may send what it checks for spelling elsewhere, and keep what it completes. */}
        <textarea
          rows={2}
          maxLength={longestNote}
          autocomplete="off"
          spellcheck={false}
          value={note}
          onInput={(event) => onChange({ members, note: event.currentTarget.value })}
        />
      </label>
      <small class="muted">{t.noteAbout({ most: longestNote })}</small>
      {members.map((child, at) => (
        <div key={at} class="patrol-child">
          <TextField
            label={t.child({ number: at + 1 })}
            maxLength={64}
            value={child.name}
            onChange={(name) => change(at, { name })}
          />
          <TextField
            label={t.childNote({ number: at + 1 })}
            maxLength={longestNote}
            spellcheck={false}
            value={child.note}
            onChange={(text) => change(at, { note: text })}
          />
        </div>
      ))}
      <small class="muted">{members.length > 0 ? t.toRemove : t.patrolAbout}</small>
      <Button
        disabled={members.length >= largestPatrol}
        onClick={() => setMembers([...members, { name: "", note: "" }])}
      >
        {t.addChild}
      </Button>
    </>
  );
}

export function EditCare({ hero }: HeroProps) {
  const { desk, nameOf } = useLiveGame();
  const seat = desk.seats[hero];
  const [first] = useState<Care>(() => ({
    note: seat?.note ?? "",
    members: (seat?.members ?? []).map(({ name, note = "" }) => ({ name, note })),
  }));
  const [care, setCare] = useState(first);
  // Only what was touched is sent: another referee may have changed the rest.
  const { note, members } = tidied(care);
  const changes = {
    note: care.note === first.note ? undefined : note,
    members: care.members === first.members ? undefined : members,
  };
  return (
    <CommandDialog
      title={t.titleFor({ name: nameOf(hero) })}
      action={t.save}
      kind="primary"
      command={isWhole(care) ? { do: "set_care", hero, ...changes } : null}
    >
      <CareFields value={care} onChange={setCare} />
    </CommandDialog>
  );
}
