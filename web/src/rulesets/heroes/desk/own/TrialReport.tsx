import dragon from "icon:dragon-head";
import hourglass from "icon:hourglass";
import scales from "icon:scales";
import type { ComponentChildren } from "preact";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-design/report";
import verdicts from "#messages/heroes-design/verdicts";
import type { Findings, SkillTrial } from "../../../../generated/protocol";
import { Icon } from "../../../../lib/ui/Icon";
import { skillIcon } from "../../icons";
import { skillName } from "../../names";
import { sides } from "../game";

/** With fewer games than this, only a very lopsided design shows. */
const fewGames = 30;

const percent = (share: number) => Math.round(100 * share);

function Finding(props: { icon: string; headline: string; warns?: boolean; children?: ComponentChildren }) {
  return (
    <li class={props.warns ? "warns" : ""}>
      <Icon of={props.icon} />
      <div>
        <strong>{props.headline}</strong>
        {props.children}
      </div>
    </li>
  );
}

function Length({ findings: { minutes, unfinished, games, tallies } }: { findings: Findings }) {
  if (!minutes) return <Finding icon={hourglass} headline={t.neverEnds} warns />;
  const byTime = Math.round(games * (tallies.ended_by_time?.mean.value ?? 0));
  const [least, most] = [Math.round(minutes.p5), Math.round(minutes.p95)];
  return (
    <Finding
      icon={hourglass}
      headline={t.lasts({ minutes: Math.max(1, Math.round(minutes.median)) })}
      warns={unfinished * 10 > games}
    >
      {least < most && <p>{t.spread({ least, most })}</p>}
      {byTime > 0 && <p>{t.byTime({ count: byTime, games })}</p>}
      {unfinished > 0 && <p>{t.unfinished({ count: unfinished, games })}</p>}
    </Finding>
  );
}

function Balance({ findings: { wins, favours } }: { findings: Findings }) {
  const favoured = sides.find((side) => side === favours);
  const { good = 0, evil = 0, draw = 0 } = wins;
  if (good + evil + draw === 0) return null;
  return (
    <Finding
      icon={scales}
      headline={favoured ? t.favours({ side: sideNames[favoured] }) : t.even}
      warns={Boolean(favoured) && Math.max(good, evil) > 2 * Math.min(good, evil)}
    >
      <div class="trial-balance" aria-hidden="true">
        <span style={{ flexGrow: good, background: "var(--good)" }} />
        <span style={{ flexGrow: draw }} />
        <span style={{ flexGrow: evil, background: "var(--evil)" }} />
      </div>
      <p>
        {t.wins({ first: sideNames.good, firstWins: good, second: sideNames.evil, secondWins: evil })}{" "}
        {draw > 0 && t.draws({ count: draw })}
      </p>
    </Finding>
  );
}

function SkillFinding({ skill, trial }: { skill: string; trial: SkillTrial }) {
  const { verdict, battles, applied, games_won: won } = trial;
  const decides = verdict === "too_strong" || verdict === "matters";
  return (
    <Finding
      icon={skillIcon(skill)}
      headline={verdicts[verdict]({ skill: skillName(skill) })}
      warns={verdict === "too_strong" || verdict.startsWith("never")}
    >
      {verdict !== "text_only" && <p>{t.applied({ applied, battles })}</p>}
      {verdict === "never_decides" && <p>{t.decidedNone}</p>}
      {trial.won_by_it > 0 && <p>{t.wonByIt({ count: trial.won_by_it })}</p>}
      {trial.lost_by_it > 0 && <p>{t.lostByIt({ count: trial.lost_by_it })}</p>}
      {decides && won && (
        <p>{t.gamesWon({ holders: percent(won.holders), sides: percent(won.their_sides) })}</p>
      )}
    </Finding>
  );
}

function Challenges({ findings: { tallies, games } }: { findings: Findings }) {
  if (!tallies.challenges) return null;
  const count = Math.round(games * tallies.challenges.mean.value);
  const won = Math.round(games * (tallies.challenges_won?.mean.value ?? 0));
  return <Finding icon={dragon} headline={t.challenges({ count, won })} warns={count === 0} />;
}

/** Says no more than the games that were played can support: the server draws the conclusions. */
export function TrialReport({ findings }: { findings: Findings }) {
  const { games, players } = findings;
  return (
    <>
      <p>
        {t.played({ games, players })} {games < fewGames && t.few}
      </p>
      <ul class="trial-findings">
        <Length findings={findings} />
        <Balance findings={findings} />
        {Object.entries(findings.own_skills).map(([skill, trial]) => (
          <SkillFinding key={skill} skill={skill} trial={trial} />
        ))}
        <Challenges findings={findings} />
      </ul>
      <small class="muted">{t.caveat}</small>
    </>
  );
}
