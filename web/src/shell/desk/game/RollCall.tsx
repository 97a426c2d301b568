import siren from "icon:siren";
import { useEffect, useState } from "preact/hooks";
import careWords from "#messages/care/roll";
import t from "#messages/desk/rollCall";
import { list } from "../../../lib/messages/wording";
import { Button } from "../../../lib/ui/Button";
import { listsOf } from "../../roll/lists";
import { tallyOf } from "../../roll/people";
import { PrintRoll } from "../care/PrintRoll";
import { rollOf, useFixedLists, useSplit } from "../care/roll";
import { SplitChips } from "../care/SplitChips";
import { stopNews } from "../players/contact";
import { Form, TextField } from "../ui/fields";
import { Panel, Problem } from "../ui/Panel";
import { Alarms } from "./Alarms";
import { CommandDialog, useCommand } from "./command";
import { useLiveGame } from "./context";
import { useNoShows } from "./no-shows";
import { RollRow } from "./RollRow";

const useRoll = (noShows: string[]) => rollOf(useLiveGame().desk, noShows);

/** Those who wait to be let in have no row, unless they ask for a person's hero. */
function WaitingToJoin({ noShows }: { noShows: string[] }) {
  const { roll } = useRoll(noShows);
  const names = (useLiveGame().desk.arrivals ?? [])
    .filter(({ state, hero }) => state === "waiting" && !roll.some(([listed]) => listed === hero))
    .map(({ name }) => name);
  return names.length > 0 ? (
    <p class="notice">{t.waiting({ count: names.length, names: list(names) })}</p>
  ) : null;
}

/** Somebody has to go and tell these. */
function Unwarned({ noShows }: { noShows: string[] }) {
  const { desk, nameOf } = useLiveGame();
  const names = useRoll(noShows)
    .roll.filter(([, seat]) => !seat.safe && stopNews(seat, desk) === "missed")
    .map(([hero]) => nameOf(hero));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <p class={`unwarned ${names.length > 0 ? "missed" : "muted"}`} tabIndex={0}>
      {names.length > 0 ? t.unwarned({ count: names.length, names: list(names) }) : t.allWarned}
    </p>
  );
}

function AllClear({ noShows }: { noShows: string[] }) {
  const { missing } = useRoll(noShows);
  return (
    <CommandDialog title={t.allClear} kind="primary" command={{ do: "all_clear" }}>
      <p>{t.effect}</p>
      {missing > 0 && <p class="problem">{t.missing({ count: missing })}</p>}
      <WaitingToJoin noShows={noShows} />
    </CommandDialog>
  );
}

function MeetingPoint() {
  const shown = useLiveGame().view.emergency?.meeting_point ?? "";
  const [typed, setTyped] = useState<string>();
  const { send, pending, problem } = useCommand();
  // Once it is on the screens, the box follows them again: another referee may move it.
  useEffect(() => setTyped((draft) => (draft === shown ? undefined : draft)), [shown]);
  return (
    <Form class="inline" onSubmit={() => send({ do: "stop_all", meeting_point: typed ?? shown })}>
      <TextField label={t.meetingPoint} required value={typed ?? shown} onChange={setTyped} />
      <Button type="submit" pending={pending} disabled={(typed ?? shown) === shown}>
        {t.show}
      </Button>
      <Problem text={problem} />
    </Form>
  );
}

export function RollCall() {
  const { open, nameOf } = useLiveGame();
  const noShows = useNoShows();
  const whole = useRoll(noShows);
  const { roll, apart, marshals } = whole;
  const [split, setSplit] = useSplit(whole);
  useFixedLists(whole);
  // The order changes only when the referee asks, so that no row moves under a finger.
  const safeNow = roll.filter(([, seat]) => seat.safe).map(([hero]) => hero);
  const [sunk, setSunk] = useState(safeNow);
  const lists = listsOf(roll, marshals, split).filter(({ rows }) => rows.length > 0);
  for (const { rows } of lists) rows.sort(([a], [b]) => Number(sunk.includes(a)) - Number(sunk.includes(b)));
  return (
    <div class="stack roll-call">
      <Panel
        title={t.title}
        icon={siren}
        class="perilous"
        tools={<Button onClick={() => open(<AllClear noShows={noShows} />)}>{t.allClear}</Button>}
      >
        <p class="headline">{t.tally(tallyOf(roll))}</p>
        <Unwarned noShows={noShows} />
        <MeetingPoint />
        <Button disabled={safeNow.join() === sunk.join()} onClick={() => setSunk(safeNow)}>
          {t.sort}
        </Button>
        <SplitChips of={whole} value={split} onChange={setSplit} />
        {lists.map(({ key, title, rows }) => (
          <section key={key} aria-label={title || undefined}>
            {title && (
              <h3 class="roll-list-title">
                <span>{title}</span> <small>{careWords.tally(tallyOf(rows))}</small>
              </h3>
            )}
            <ul class="rows">
              {rows.map(([hero, seat]) => (
                <RollRow key={hero} hero={hero} seat={seat} />
              ))}
            </ul>
          </section>
        ))}
        <PrintRoll />
        <WaitingToJoin noShows={noShows} />
        {apart.length > 0 && (
          <p class="muted">{t.absent({ names: list(apart.map(([hero]) => nameOf(hero))) })}</p>
        )}
      </Panel>
      <div class="stack roll-alarms">
        <Alarms />
      </div>
    </div>
  );
}
