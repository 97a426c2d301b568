import siren from "icon:siren";
import { useEffect, useState } from "preact/hooks";
import t from "#messages/desk/rollCall";
import { list } from "../../../lib/messages/wording";
import { Button } from "../../../lib/ui/Button";
import { inBadgeOrder } from "../../badges";
import { isPerson, stopNews } from "../players/contact";
import { Form, TextField } from "../ui/fields";
import { Panel, Problem } from "../ui/Panel";
import { Alarms } from "./Alarms";
import { CommandDialog, useCommand } from "./command";
import { useLiveGame } from "./context";
import { useNoShows } from "./no-shows";
import { RollRow } from "./RollRow";

/** Every person, whoever plays their hero. One who was removed from the game may still be in the park, if they came. */
function useRoll(noShows: string[]) {
  const people = inBadgeOrder(useLiveGame().desk.seats).filter(([, seat]) => isPerson(seat));
  const roll = people.filter(([hero]) => !noShows.includes(hero));
  const apart = people.filter(([hero]) => noShows.includes(hero));
  return { roll, apart, missing: roll.filter(([, seat]) => !seat.safe).length };
}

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
  const { roll, apart, missing } = useRoll(noShows);
  // The order changes only when the referee asks, so that no row moves under a finger.
  const safeNow = roll.filter(([, seat]) => seat.safe).map(([hero]) => hero);
  const [sunk, setSunk] = useState(safeNow);
  roll.sort(([a], [b]) => Number(sunk.includes(a)) - Number(sunk.includes(b)));
  return (
    <div class="stack roll-call">
      <Panel
        title={t.title}
        icon={siren}
        class="perilous"
        tools={<Button onClick={() => open(<AllClear noShows={noShows} />)}>{t.allClear}</Button>}
      >
        <p class="headline">{t.tally({ safe: roll.length - missing, all: roll.length })}</p>
        <Unwarned noShows={noShows} />
        <MeetingPoint />
        <Button disabled={safeNow.join() === sunk.join()} onClick={() => setSunk(safeNow)}>
          {t.sort}
        </Button>
        <ul class="rows">
          {roll.map(([hero, seat]) => (
            <RollRow key={hero} hero={hero} seat={seat} />
          ))}
        </ul>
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
