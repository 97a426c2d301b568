import dice from "icon:rolling-dices";
import { useState } from "preact/hooks";
import t from "#messages/heroes-design/trial";
import type { Findings } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { useServer } from "../../../../shell/desk/server";
import { useTask } from "../../../../shell/desk/task";
import { Panel, Problem } from "../../../../shell/desk/ui/Panel";
import { RuleNumber } from "../../../../shell/desk/ui/RuleInput";
import { heroesPresent, useHeroesGame } from "../game";
import { designText, simulateDesign } from "./design";
import { TrialReport } from "./TrialReport";

/** The server plays as many of them as it can in five seconds. */
const mostGames = 1000;
const playersRange = [2, 200];
const usualPlayers = 12;

/** By game, so that a look at an editor does not lose the report. */
const latest = new Map<string, { design: string; findings: Findings }>();

export function Trial() {
  const { game, view } = useHeroesGame();
  const isReferee = useServer().role === "referee";
  const { run, pending, problem } = useTask({ too_many: t.busy });
  const tried = latest.get(game);
  const expected = Math.max(view.rules.props.heroes, heroesPresent(view).length);
  const [players, setPlayers] = useState(tried?.findings.players ?? (expected < 2 ? usualPlayers : expected));
  const design = designText(view);
  const isStale = tried?.design !== design || tried.findings.players !== players;

  async function play() {
    latest.set(game, { design, findings: await simulateDesign(game, { players, games: mostGames }) });
  }

  return (
    <Panel title={t.title} icon={dice}>
      <p class="muted">{t.about}</p>
      {isReferee ? (
        <div class="trial-controls">
          <RuleNumber
            label={t.players}
            value={players}
            range={playersRange}
            onCommit={(count) => setPlayers(Math.round(count ?? usualPlayers))}
          />
          <Button kind="primary" icon={dice} pending={pending} onClick={() => run(play)}>
            {t.play}
          </Button>
        </div>
      ) : (
        <p class="notice">{t.refereeOnly}</p>
      )}
      <Problem text={problem} />
      <div role="status" class="stack">
        {pending && <p class="notice">{t.playing}</p>}
        {tried && !pending && isStale && <p class="notice">{t.stale}</p>}
        {tried && !pending && !isStale && <TrialReport findings={tried.findings} />}
      </div>
    </Panel>
  );
}
