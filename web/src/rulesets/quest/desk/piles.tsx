import cards from "icon:poker-hand";
import map from "icon:treasure-map";
import t from "#messages/quest-desk/paper";
import type { QuestView } from "../../../generated/protocol";
import { timeLeftText } from "../../../lib/time";
import { Line } from "../../../shell/desk/paper/forms";
import { Heading, Paper } from "../../../shell/desk/paper/Paper";
import { type LastState, type Pile, privatePile, publicPile } from "../../../shell/desk/paper/piles";
import { QuestBoard } from "../board/Board";
import { Hand } from "../board/Card";
import { Crews } from "../board/Crews";
import { Doom, Supply } from "../board/Supply";
import { playerName } from "../pack";
import { headline } from "../status";
import { withHandsDown } from "./Board";
import { factsOf } from "./facts";

type Last = LastState<QuestView>;

function TableSheets({ last }: { last: Last }) {
  const view = withHandsDown(last.view);
  const { question } = view.table;
  const places = factsOf(view).filter(({ key }) => key !== "now" && !(key in view.heroes));
  return (
    <>
      <Paper kit={last} title={t.title}>
        <Heading icon={map}>{t.title}</Heading>
        <div class="summary-lines">
          <p>{t.record}</p>
          {/* A pause hides whose turn it is. */}
          <b>{headline({ ...view, phase: "running" })}</b>
          {question && <Line label={t.left}>{timeLeftText(question.until_ms - last.heardAtMs)}</Line>}
          <Doom view={view} />
          <QuestBoard view={view} />
          <Supply view={view} />
        </div>
      </Paper>
      <Paper kit={last} title={t.places}>
        <Heading icon={map}>{t.places}</Heading>
        <div class="summary-lines">
          <Crews view={view} />
          {places.map(({ key, subject, label, value }) => (
            <Line key={key} label={`${subject} · ${label}`}>
              {value}
            </Line>
          ))}
        </div>
      </Paper>
    </>
  );
}

/** The referee may well be playing, so each hand has a page of its own. */
function handPile(last: Last, hero: string): Pile {
  const name = playerName(last.view, hero);
  const hand = last.view.heroes[hero]?.hand ?? [];
  return privatePile(
    name,
    <Paper kit={last} title={name}>
      <Heading icon={cards}>{name}</Heading>
      {hand.length > 0 ? <Hand cards={hand} cast={last.view} /> : <p>{t.empty}</p>}
    </Paper>,
  );
}

export function piles(last: Last): Pile[] {
  if (last.view.phase === "lobby") return [];
  const hands = last.view.table.players.map(({ hero }) => handPile(last, hero));
  return [publicPile(<TableSheets last={last} />), ...hands];
}
