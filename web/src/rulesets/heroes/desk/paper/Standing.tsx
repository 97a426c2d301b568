import scroll from "icon:scroll-unfurled";
import phaseNames from "#messages/desk/phases";
import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import statusNames from "#messages/heroes/statuses";
import t from "#messages/heroes-desk/paper";
import type { HeroesView } from "../../../../generated/protocol";
import { Line } from "../../../../shell/desk/paper/forms";
import { Heading, Paper } from "../../../../shell/desk/paper/Paper";
import type { LastState } from "../../../../shell/desk/paper/piles";
import { OpenCalls } from "../../../../shell/desk/paper/Roll";
import { guardiansIn } from "../../guardians";
import { icons } from "../../icons";
import { propName } from "../../names";
import { scoreText } from "../../score";

/** The referee's first page: the game as a whole, and what is left in the field. */
export function Standing({ last }: { last: LastState<HeroesView> }) {
  const { view } = last;
  const { field, mines = [], pending_winner: winner } = view;
  // On honour nobody reads the tags, so the numbers in the books are not those in the park.
  const hidden = (numbers: number[] = []) =>
    view.rules.presence && numbers.length > 0
      ? `${numbers.length} (#${numbers.join(", #")})`
      : `${numbers.length}`;
  return (
    <Paper kit={last} title={t.title}>
      <Heading icon={scroll}>{t.title}</Heading>
      <div class="summary-lines">
        <Line label={t.game}>{phaseNames[view.phase]}</Line>
        {winner && <b>{winner === "draw" ? t.draw : t.victory({ side: sideNames[winner] })}</b>}
        {view.phase !== "lobby" && <Line label={t.score}>{scoreText(view)}</Line>}
        <OpenCalls last={last} />
      </div>
      <Heading icon={icons.mine}>{nouns.field}</Heading>
      <div class="summary-lines">
        <Line label={nouns.stars}>{hidden(field?.star_numbers)}</Line>
        <Line label={nouns.artifacts}>{hidden(field?.artifact_numbers)}</Line>
        {guardiansIn(view).map((each) => (
          <Line key={each.guardian} label={each.name}>
            {statusNames[each.status]}
          </Line>
        ))}
        <p>{nouns.stock}</p>
        <div class="mine-stocks">
          {mines.map((stock, index) => (
            <Line key={index} label={propName(`mine:${index + 1}`)}>{`${stock}`}</Line>
          ))}
        </div>
      </div>
    </Paper>
  );
}
