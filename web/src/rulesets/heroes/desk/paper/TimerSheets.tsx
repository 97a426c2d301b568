import hourglass from "icon:hourglass";
import nouns from "#messages/heroes/nouns";
import t from "#messages/heroes-desk/paper";
import type { HeroesView } from "../../../../generated/protocol";
import { timeLeftText } from "../../../../lib/time";
import { heroName } from "../../../../shell/badges";
import { Heading, inPages, Paper } from "../../../../shell/desk/paper/Paper";
import type { LastState } from "../../../../shell/desk/paper/piles";
import { timerText } from "../describe";

const timersPerPage = 18;

/** Every timer, in the order in which they run out. */
export function TimerSheets({ last }: { last: LastState<HeroesView> }) {
  const { view, heardAtMs } = last;
  const timers = [...(view.timers ?? [])].sort((one, other) => one.until_ms - other.until_ms);
  return (
    <>
      {inPages(timers, timersPerPage).map((some, page) => (
        <Paper key={page} kit={last} title={nouns.timers}>
          <Heading icon={hourglass}>{nouns.timers}</Heading>
          {page === 0 && <p class="summary-lines">{t.stopwatch}</p>}
          <table class="ruled timer-ledger">
            <thead>
              <tr>
                <th scope="col">{t.timer}</th>
                <th scope="col" class="narrow">
                  {t.left}
                </th>
              </tr>
            </thead>
            <tbody>
              {some.map((timer) => (
                <tr key={timer.id}>
                  <th scope="row">
                    {timer.hero && <b>{heroName(view.heroes, timer.hero)} · </b>}
                    {timerText(view, timer)}
                  </th>
                  <td>{timeLeftText(timer.until_ms - heardAtMs)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Paper>
      ))}
    </>
  );
}
