import siren from "icon:siren";
import callWords from "#messages/desk/callCard";
import t from "#messages/desk/paper";
import rollWords from "#messages/desk/rollCall";
import rowWords from "#messages/desk/rollRow";
import { list, quoted } from "../../../lib/messages/wording";
import { heroName, inBadgeOrder } from "../../badges";
import { isPerson } from "../players/contact";
import { Line } from "./forms";
import { Heading, inPages, Paper } from "./Paper";
import type { LastState } from "./piles";

const rowsPerPage = 20;

/** The calls that nobody has dealt with. */
export function OpenCalls({ last: { desk, view } }: { last: LastState }) {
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

/** An emergency's roll call, to finish with a pencil. The missing come first. */
export function Roll({ last }: { last: LastState }) {
  const { desk, view, ruleset } = last;
  const people = inBadgeOrder(desk.seats).filter(([, seat]) => isPerson(seat));
  people.sort(([, one], [, other]) => Number(one.safe) - Number(other.safe));
  const safe = people.filter(([, seat]) => seat.safe).length;
  const waiting = desk.arrivals.filter(({ state }) => state === "waiting").map(({ name }) => name);

  function notes(hero: string): string {
    const place = ruleset.lastPlace?.(view, hero);
    const all = [ruleset.hasLeft(view, hero) && rowWords.removed, place && rowWords.lastPlace({ place })];
    return all.filter(Boolean).join(" · ");
  }

  const summary = (
    <div class="summary-lines">
      <b>{rollWords.tally({ safe, all: people.length })}</b>
      <Line label={t.meetingPoint}>{view.emergency?.meeting_point}</Line>
      {waiting.length > 0 && <p>{rollWords.waiting({ count: waiting.length, names: list(waiting) })}</p>}
      <OpenCalls last={last} />
    </div>
  );
  return (
    <>
      {(people.length > 0 ? inPages(people, rowsPerPage) : [[]]).map((rows, page) => (
        <Paper key={page} kit={last} title={rollWords.title}>
          <Heading icon={siren}>{rollWords.title}</Heading>
          {page === 0 && summary}
          <table class="ruled">
            <tbody>
              {rows.map(([hero, seat]) => (
                <tr key={hero}>
                  <th scope="row">
                    #{seat.number} {seat.name} <small>{notes(hero)}</small>
                  </th>
                  <td class="narrow">{seat.safe && rowWords.safe}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Paper>
      ))}
    </>
  );
}
