import { useState } from "preact/hooks";
import t from "#messages/heroes-events/form";
import kindNames, { keys as kinds } from "#messages/heroes-events/kinds";
import type { AgendaItem, ProclamationFields } from "../../../../../generated/protocol";
import { durationText } from "../../../../../lib/time";
import { Button } from "../../../../../lib/ui/Button";
import { Countdown } from "../../../../../lib/ui/Countdown";
import { CommandDialog } from "../../../../../shell/desk/game/command";
import { Chips, NumberField, SelectField, TextField } from "../../../../../shell/desk/ui/fields";
import { Problem } from "../../../../../shell/desk/ui/Panel";
import { Scroll } from "../../../proclamations/Scroll";
import { sideOptions, useHeroesGame } from "../../game";
import { type Draft, draftOf, effectOf, fieldsOf, longest, problemWith } from "./draft";

interface FormProps {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

function Details({ draft, change }: FormProps) {
  const bind = <Key extends keyof Draft>(key: Key) => ({
    value: draft[key],
    onChange: (value: Draft[Key]) => change({ [key]: value }),
  });
  const { kind } = draft;
  return (
    <div class="stack">
      <TextField label={t.title} maxLength={longest.title} {...bind("title")} />
      <TextField label={t.text} maxLength={longest.text} {...bind("text")} />
      <SelectField
        label={t.effect}
        value={kind}
        options={(kinds as Draft["kind"][]).map((each) => [each, kindNames[each]] as const)}
        onChange={(chosen) =>
          change({ kind: chosen, factor: chosen === "work" ? 0.5 : 2, minutes: draft.minutes || 5 })
        }
      />
      {kind === "close_mine" && <NumberField label={t.mine} min={1} {...bind("mine")} />}
      {(kind === "recruits" || kind === "work") && (
        <NumberField label={t.factor} step="any" {...bind("factor")} />
      )}
      {kind === "bonus" && <Chips label={t.side} options={sideOptions()} {...bind("side")} />}
      {kind === "bonus" && <NumberField label={t.amount} min={-100} inputMode="text" {...bind("amount")} />}
      <NumberField label={t.minutes} step="any" {...bind("minutes")} />
    </div>
  );
}

/** Ten minutes after whatever comes last, on a round minute. */
export function useNextMinute(): () => number {
  const { view, clock } = useHeroesGame();
  return () => {
    const lastMs = Math.max(clock.now(), ...(view.agenda ?? []).map(({ since_ms }) => since_ms));
    return Math.round(lastMs / 300_000) * 5 + 10;
  };
}

function When({ draft: { atMinute }, change }: FormProps) {
  const nextMinute = useNextMinute();
  return (
    <>
      <Chips
        label={t.when}
        value={atMinute !== null}
        options={[
          [false, t.now],
          [true, t.later],
        ]}
        onChange={(later) => change({ atMinute: later ? (atMinute ?? nextMinute()) : null })}
      />
      {atMinute !== null && (
        <NumberField
          label={t.atMinute}
          step="any"
          value={atMinute}
          onChange={(minute) => change({ atMinute: minute })}
        />
      )}
    </>
  );
}

function CancelEvent({ id, fields }: { id: string; fields: ProclamationFields }) {
  return (
    <CommandDialog title={t.cancel} command={{ do: "cancel_proclamation", proclamation: id }}>
      <Scroll {...fields} />
      <p>{t.cancelHelp}</p>
    </CommandDialog>
  );
}

/** For a new event, or with an `id` for one that is planned. */
export function EventDialog({ id, fields }: { id?: string; fields: ProclamationFields }) {
  const { view, open } = useHeroesGame();
  const [draft, setDraft] = useState(() => draftOf(fields));
  const form = { draft, change: (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes })) };
  const problem = problemWith(draft);
  const given = fieldsOf(draft);
  const command = id
    ? { do: "change_proclamation" as const, proclamation: id, ...given }
    : { do: "proclaim" as const, ...given };
  const planning = id ? t.save : t.add;
  // In the thick of a game, an idea goes out as it is, with its button in sight.
  const isQuick = !id && fields.title !== "" && view.phase !== "lobby";
  return (
    <CommandDialog
      title={id ? t.change : t.new}
      action={draft.atMinute === null ? t.proclaim : planning}
      kind="primary"
      command={given.title && !problem ? command : null}
    >
      <Scroll title={given.title || t.untitled} text={given.text} effect={problem ? null : effectOf(draft)}>
        {given.seconds !== undefined && !problem && <b>{durationText(given.seconds)}</b>}
      </Scroll>
      <When {...form} />
      {isQuick ? (
        <details>
          <summary>{t.details}</summary>
          <Details {...form} />
        </details>
      ) : (
        <Details {...form} />
      )}
      <Problem text={problem} />
      {id && <Button onClick={() => open(<CancelEvent id={id} fields={fields} />)}>{t.cancel}</Button>}
    </CommandDialog>
  );
}

export function EndEvent({ item: { id, fields, until_ms } }: { item: AgendaItem }) {
  const { clock } = useHeroesGame();
  return (
    <CommandDialog title={t.end} command={{ do: "end_proclamation", proclamation: id }}>
      <Scroll {...fields}>
        <Countdown clock={clock} untilMs={until_ms ?? 0} />
      </Scroll>
    </CommandDialog>
  );
}
