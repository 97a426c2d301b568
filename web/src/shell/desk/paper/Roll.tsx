import siren from "icon:siren";
import careWords from "#messages/care/roll";
import callWords from "#messages/desk/callCard";
import t from "#messages/desk/paper";
import rollWords from "#messages/desk/rollCall";
import rowWords from "#messages/desk/rollRow";
import type { Seat } from "../../../generated/protocol";
import { list, quoted } from "../../../lib/messages/wording";
import { heroName } from "../../badges";
import { absent, listsOf, type Split } from "../../roll/lists";
import { Note } from "../../roll/Note";
import { tallyOf } from "../../roll/people";
import { type DeskRoll, rollOf, usualSplit } from "../care/roll";
import { Line } from "./forms";
import { Heading, Paper } from "./Paper";
import type { LastState } from "./piles";

type Known = Pick<LastState, "desk" | "view" | "ruleset">;

/** The calls that nobody has dealt with. */
export function OpenCalls({ last: { desk, view } }: { last: Known }) {
  return (
    <>
      {desk.calls
        .filter(({ open }) => open)
        .map(({ id, kind, hero, text }) => (
          <p key={id}>
            <b>{callWords[kind]({ name: heroName(view.heroes, hero) })}</b> {text && quoted(text)}
          </p>
        ))}
    </>
  );
}

function HeroRows({ last: { view, ruleset }, hero, seat }: { last: Known; hero: string; seat: Seat }) {
  const place = view.emergency && ruleset.lastPlace?.(view, hero);
  const remarks = [ruleset.hasLeft(view, hero) && rowWords.removed, place && rowWords.lastPlace({ place })];
  const members = seat.members ?? [];
  // Outside an emergency, the marks are those of the last one.
  const box = (safe: boolean) => (
    <td class="narrow">{view.emergency && safe ? rowWords.safe : <i class="tick-box" />}</td>
  );
  return (
    <tbody>
      <tr>
        <th scope="row" colSpan={members.length > 0 ? 2 : 1}>
          #{seat.number} {seat.name} <small>{remarks.filter(Boolean).join(" · ")}</small>
          <Note text={seat.note} />
        </th>
        {members.length === 0 && box(seat.safe)}
      </tr>
      {members.map(({ id, name, note, safe }) => (
        <tr key={id} class="of-patrol">
          <th scope="row">
            {name} <Note text={note} />
          </th>
          {box(safe)}
        </tr>
      ))}
    </tbody>
  );
}

/** Without the server the journal cannot be asked who never came, so this goes by what the marshals were told. */
function lastRoll({ desk }: Known): DeskRoll {
  const noShows = Object.entries(desk.seats).filter(([, seat]) => seat.left && seat.marshal === absent);
  return rollOf(
    desk,
    noShows.map(([hero]) => hero),
  );
}

interface RollProps {
  last: Known;
  whole?: DeskRoll;
  split?: Split;
}

/** The roll call for a pencil, with each list on a sheet of its own. In an emergency the missing come first. */
export function Roll({ last, whole = lastRoll(last), split = usualSplit(whole) }: RollProps) {
  const { desk, view } = last;
  const lists = listsOf(whole.roll, whole.marshals, split).filter(
    ({ rows }, index) => rows.length > 0 || index === 0,
  );
  for (const { rows } of view.emergency ? lists : []) {
    rows.sort(([, one], [, other]) => Number(one.safe) - Number(other.safe));
  }
  const waiting = desk.arrivals.filter(({ state }) => state === "waiting").map(({ name }) => name);
  const { all } = tallyOf(whole.roll);
  return (
    <>
      {lists.map(({ key, title, rows }, index) => (
        <Paper key={key} kit={last} title={careWords.private}>
          <Heading icon={siren}>
            {rollWords.title} {title && <small>{title}</small>}
          </Heading>
          <div class="summary-lines">
            <b>
              {view.emergency
                ? rollWords.tally(tallyOf(rows))
                : careWords.people({ count: tallyOf(rows).all })}
              {title && ` · ${careWords.inAll({ count: all })}`}
            </b>
            <Line label={t.meetingPoint}>{view.emergency?.meeting_point ?? desk.details.meeting_point}</Line>
            {index === 0 && waiting.length > 0 && (
              <p>{rollWords.waiting({ count: waiting.length, names: list(waiting) })}</p>
            )}
            {index === 0 && view.emergency && <OpenCalls last={last} />}
          </div>
          <table class="ruled roll-sheet">
            {rows.map(([hero, seat]) => (
              <HeroRows key={hero} last={last} hero={hero} seat={seat} />
            ))}
          </table>
        </Paper>
      ))}
    </>
  );
}
