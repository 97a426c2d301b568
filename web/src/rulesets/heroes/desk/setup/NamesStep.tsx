import friends from "icon:three-friends";
import joinWords from "#messages/desk/joinStep";
import t from "#messages/heroes-desk/namesStep";
import { AddBots } from "../../../../shell/desk/bots/Bots";
import { seatsPresent } from "../../../../shell/desk/players/contact";
import { Players } from "../../../../shell/desk/players/Players";
import type { SetupStep } from "../../../../shell/desk/ruleset";
import { Panel } from "../../../../shell/desk/ui/Panel";
import { ImportRoster } from "../roster/ImportRoster";

function Names() {
  return (
    <div class="columns join">
      <Panel title={t.title} icon={friends}>
        <p>{t.how}</p>
        <ImportRoster />
        <details>
          <summary>{joinWords.bots}</summary>
          <div class="stack">
            <AddBots />
          </div>
        </details>
      </Panel>
      <Players />
    </div>
  );
}

/** In place of joining, for players who have no phones. */
export const namesStep: SetupStep = {
  title: () => t.step,
  icon: friends,
  Body: Names,
  isDone: (liveGame) => seatsPresent(liveGame).length >= 2,
};
