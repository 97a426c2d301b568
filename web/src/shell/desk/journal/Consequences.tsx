import { useMemo } from "preact/hooks";
import t from "#messages/desk/consequences";
import headings from "#messages/desk/fates";
import type { Command, Entry, Preview, ViewChange } from "../../../generated/protocol";
import { tellEntry } from "../../story/entries";
import { isVoid } from "../../voids";
import { useLiveGame } from "../game/context";
import { LongList } from "../ui/LongList";
import { differences } from "./differences";
import { EntryText } from "./EntryText";

/** Under an act's new result, the one that stands in the journal, if it reads otherwise. */
function FormerResult({ entry }: { entry: Entry }) {
  const { journal, narrator } = useLiveGame();
  const former = journal.entries.find(
    ({ kind, origin, standing }) => kind === "command" && origin === entry.origin && standing === "live",
  );
  const story = (each: Entry) => tellEntry(each, narrator).join(" ");
  return former && story(former) !== story(entry) ? <small>{t.was({ story: story(former) })}</small> : null;
}

function Entries({ fate, preview }: { fate: keyof typeof headings; preview: Preview }) {
  const { ruleset } = useLiveGame();
  const entries: readonly Entry[] = preview[fate] ?? [];
  const { name, heading } = headings[fate];
  if (entries.length === 0) return null;
  return (
    <section aria-label={name}>
      <h3>{heading({ count: entries.length })}</h3>
      <LongList items={entries} first={4} class="plain-list">
        {(entry) => (
          <li key={entry.origin ?? entry.entry}>
            <EntryText entry={{ ...entry, standing: "live" }} />
            {fate === "altered" && <FormerResult entry={entry} />}
            {entry.refusal && <small>{t.because({ why: ruleset.explain({ code: entry.refusal }) })}</small>}
          </li>
        )}
      </LongList>
    </section>
  );
}

/** What to say when a ruleset has words for none of the changes. */
function unlisted(changes: readonly ViewChange[]): string {
  if (changes.some(({ path }) => path[0] === "rules" || path[0] === "pack")) return t.rules;
  return changes.length > 0 ? t.details : t.nothing;
}

/** A preview in plain words. */
export function Consequences({ preview, command }: { preview: Preview; command: Command }) {
  const { view, ruleset } = useLiveGame();
  // The changes hold both of their sides, so a view that has moved on since gives the same answer.
  const subjects = useMemo(() => {
    // Names are kept apart from the game, so the server's preview leaves them out.
    if (command.do !== "rename") return differences(view, ruleset, preview.changes);
    const before = view.heroes[command.hero]?.name;
    return differences(view, ruleset, [
      { path: ["heroes", command.hero, "name"], before, after: command.name },
    ]);
  }, [preview]);
  // What acts on seats and logins alone is explained by its own dialog.
  if (!isVoid(command) && preview.events.length === 0 && subjects.length === 0) return null;
  return (
    <>
      {isVoid(command) && preview.rules_versions && <p class="notice">{t.olderRules}</p>}
      <Entries fate="voided" preview={preview} />
      <Entries fate="dropped" preview={preview} />
      <Entries fate="altered" preview={preview} />
      <Entries fate="restored" preview={preview} />
      <section aria-label={t.changes}>
        <h3>{t.changes}</h3>
        <LongList items={subjects} first={6} empty={unlisted(preview.changes)} class="plain-list">
          {([subject, lines]) => (
            <li key={subject}>
              <strong>{subject}</strong>
              {lines.map(({ key, label, before, after }) => (
                <p key={key} class="difference">
                  {label}: <span class="muted">{before}</span> → <b>{after}</b>
                </p>
              ))}
            </li>
          )}
        </LongList>
      </section>
    </>
  );
}
