import hourglass from "icon:hourglass";
import nouns from "#messages/heroes/nouns";
import t from "#messages/heroes-desk/paper";
import ledger from "#messages/heroes-events/ledger";
import type { HeroesView } from "../../../../generated/protocol";
import { timeLeftText } from "../../../../lib/time";
import { Heading, inPages, Paper } from "../../../../shell/desk/paper/Paper";
import type { LastState } from "../../../../shell/desk/paper/piles";
import { fighterName } from "../../guardians";
import { effectText } from "../../proclamations/effect-text";
import { timerText } from "../describe";

const timersPerPage = 18;

/** The paper referee has to proclaim the planned ones by voice, and to end them. */
function eventRows({ agenda = [] }: HeroesView) {
  return agenda.flatMap(({ id, fields, state, since_ms, until_ms }) => {
    const begins = [ledger.begins(fields), effectText(fields.effect)];
    const ends = [ledger.ends(fields), state === "running" && effectText(fields.effect)];
    const row = (words: unknown[], at: number) => ({
      id: `${id} ${at}`,
      hero: null,
      text: words.filter(Boolean).join(" · "),
      until_ms: at,
    });
    return [
      ...(state === "planned" ? [row(begins, since_ms)] : []),
      ...(state !== "over" && until_ms !== null ? [row(ends, until_ms)] : []),
    ];
  });
}

/** Every timer, in the order in which they run out. */
export function TimerSheets({ last }: { last: LastState<HeroesView> }) {
  const { view, heardAtMs } = last;
  const running = (view.timers ?? []).map((timer) => ({ ...timer, text: timerText(view, timer) }));
  const timers = [...running, ...eventRows(view)].sort((one, other) => one.until_ms - other.until_ms);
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
                    {timer.hero && <b>{fighterName(view, timer.hero)} · </b>}
                    {timer.text}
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
