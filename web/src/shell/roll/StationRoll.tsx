import check from "icon:check-mark";
import "./station-roll.css";
import { useState } from "preact/hooks";
import t from "#messages/care/roll";
import { list } from "../../lib/messages/wording";
import { Icon } from "../../lib/ui/Icon";
import { inBadgeOrder } from "../badges";
import { absent, type Keeper, listsOf } from "./lists";
import { Note } from "./Note";
import { type Listed, type RollSeat, tallyOf } from "./people";

type Mark = (hero: string, safe: boolean, member?: number) => void;

interface ChildProps {
  number: number;
  child: { name: string; note?: string; safe: boolean; left?: boolean };
  /** None outside an emergency, when the list is only read. */
  onMark: ((safe: boolean) => void) | undefined;
}

function Child({ number, child: { name, note, safe, left }, onMark }: ChildProps) {
  const words = (
    <>
      <b class="roll-number">{number}</b>
      <strong>
        {name} {left && <small>{t.removed}</small>}
      </strong>
    </>
  );
  return (
    <li>
      {onMark ? (
        // biome-ignore lint/a11y/useSemanticElements: the whole row is the target, and it follows the server
        <button
          type="button"
          role="checkbox"
          class="roll-child"
          aria-checked={safe}
          aria-label={`#${number} ${name}`}
          onClick={() => onMark(!safe)}
        >
          {words}
          <span class="roll-tick">{safe && <Icon of={check} />}</span>
        </button>
      ) : (
        <div class="roll-child">{words}</div>
      )}
      <Note text={note} />
    </li>
  );
}

function Hero({ row: [hero, seat], mark }: { row: Listed; mark: Mark | undefined }) {
  if (!seat.members?.length) {
    return <Child number={seat.number} child={seat} onMark={mark && ((safe) => mark(hero, safe))} />;
  }
  return (
    <li class="roll-patrol">
      <b>
        {seat.name} {seat.left && <small>{t.removed}</small>}
      </b>
      <Note text={seat.note} />
      <ul>
        {seat.members.map((child) => (
          <Child
            key={child.id}
            number={seat.number}
            child={child}
            onMark={mark && ((safe) => mark(hero, safe, child.id))}
          />
        ))}
      </ul>
    </li>
  );
}

interface Props {
  /** With any marks that are still on their way. */
  seats: Record<string, RollSeat & { person: boolean }>;
  marshals: readonly Keeper[];
  me: string;
  mark: Mark | undefined;
}

/** Every child, with this marshal's own first. A mark moves no row. */
export function StationRoll({ seats, marshals, me, mark }: Props) {
  const [byGroup, setByGroup] = useState(false);
  const people = inBadgeOrder(seats).filter(([, seat]) => seat.person);
  const apart = people.filter(([, seat]) => seat.left && seat.marshal === absent);
  const roll = people.filter((row) => !apart.includes(row));
  const lists = listsOf(roll, marshals, byGroup ? "group" : "marshal").filter(({ rows }) => rows.length > 0);
  lists.sort((one, other) => Number(other.key === me) - Number(one.key === me));
  const count = (rows: Listed[]) => (mark ? t.tally(tallyOf(rows)) : t.people({ count: tallyOf(rows).all }));
  return (
    <section class="station-roll" aria-label={t.title}>
      <p class="roll-total" role="status">
        {count(roll)}
      </p>
      {roll.some(([, seat]) => seat.group) && (
        <label class="roll-by-group">
          <input type="checkbox" checked={byGroup} onChange={() => setByGroup(!byGroup)} />
          {t.splits.group}
        </label>
      )}
      {lists.map(({ key, title, rows }) => (
        <section key={key} aria-label={key === me ? t.yours : title}>
          <h2>
            <span>{key === me ? t.yours : title}</span> <small>{count(rows)}</small>
          </h2>
          <ul>
            {rows.map((row) => (
              <Hero key={row[0]} row={row} mark={mark} />
            ))}
          </ul>
        </section>
      ))}
      {apart.length > 0 && <p>{t.absent({ names: list(apart.map(([, seat]) => seat.name)) })}</p>}
    </section>
  );
}
