import { useMemo } from "preact/hooks";
import type { Entry, Preview } from "../../generated/protocol";
import { catalogue } from "../../shared/language";
import { LongList } from "../parts/LongList";
import type { Fact, Ruleset, TableView } from "../ruleset";
import { phaseNames } from "../table/Bar";
import { useTable } from "../table/context";
import { EntryText } from "./EntryText";
import { viewAt } from "./preview";

export const factWords = catalogue({
  en: { game: "The game", phase: "State", name: "Name", none: "none" },
  es: { game: "La partida", phase: "Estado", name: "Nombre", none: "nada" },
});

const t = catalogue({
  en: {
    voided: "Taken back",
    dropped: "Falls with it",
    restored: "Stands again",
    changes: "What changes",
    nothing: "Nothing on the table changes.",
    because: (why: string) => `It would now be refused: ${why}`,
  },
  es: {
    voided: "Se anula",
    dropped: "Cae con ello",
    restored: "Vuelve a valer",
    changes: "Qué cambia",
    nothing: "Nada cambia sobre la mesa.",
    because: (why) => `Ahora se rechazaría: ${why}`,
  },
});

interface Difference extends Omit<Fact, "value"> {
  before: string;
  after: string;
}

function factsOf(view: TableView, ruleset: Ruleset): Map<string, Fact> {
  const names = Object.entries(view.heroes).map(([hero, { name }]) => ({
    key: `${hero} name`,
    subject: name,
    label: factWords.name,
    value: name,
  }));
  const phase = {
    key: "phase",
    subject: factWords.game,
    label: factWords.phase,
    value: phaseNames[view.phase],
  };
  return new Map([phase, ...(ruleset.facts?.(view) ?? []), ...names].map((fact) => [fact.key, fact]));
}

/** The facts that differ, under the name of whom or what they are about. */
function differences(view: TableView, ruleset: Ruleset, { changes }: Preview): [string, Difference[]][] {
  const old = factsOf(viewAt("before", view, changes), ruleset);
  const next = factsOf(viewAt("after", view, changes), ruleset);
  const bySubject = new Map<string, Difference[]>();
  for (const [key, fact] of new Map([...next, ...old])) {
    const before = old.get(key)?.value || factWords.none;
    const after = next.get(key)?.value || factWords.none;
    if (before === after) continue;
    bySubject.set(fact.subject, [...(bySubject.get(fact.subject) ?? []), { ...fact, before, after }]);
  }
  return [...bySubject];
}

function Entries({ title, entries }: { title: string; entries: readonly Entry[] }) {
  const { ruleset } = useTable();
  if (entries.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>
        {title} {entries.length > 1 && `(${entries.length})`}
      </h3>
      <LongList items={entries} first={4} class="plain-list">
        {(entry) => (
          <li key={entry.entry}>
            <EntryText entry={{ ...entry, standing: "live" }} />
            {entry.refusal && <small>{t.because(ruleset.explain({ code: entry.refusal }))}</small>}
          </li>
        )}
      </LongList>
    </section>
  );
}

/** A preview in plain words. */
export function Consequences({ preview }: { preview: Preview }) {
  const { view, ruleset } = useTable();
  // The changes hold both of their sides, so a view that has moved on since gives the same answer.
  const subjects = useMemo(() => differences(view, ruleset, preview), [preview]);
  return (
    <>
      <Entries title={t.voided} entries={preview.voided} />
      <Entries title={t.dropped} entries={preview.dropped} />
      <Entries title={t.restored} entries={preview.restored} />
      <section aria-label={t.changes}>
        <h3>{t.changes}</h3>
        <LongList items={subjects} first={6} empty={t.nothing} class="plain-list">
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
