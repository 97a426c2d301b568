import friends from "icon:three-friends";
import t from "#messages/heroes-desk/namesStep";
import { Players } from "../../../../shell/desk/players/Players";
import type { SetupStep } from "../../../../shell/desk/ruleset";
import { FillWithBots, hasEnoughPlayers } from "../../../../shell/desk/setup/JoinStep";
import { Panel } from "../../../../shell/desk/ui/Panel";
import { ImportRoster } from "../roster/ImportRoster";

function Names() {
  return (
    <div class="columns join">
      <Panel title={t.title} icon={friends}>
        <p>{t.how}</p>
        <ImportRoster />
        <FillWithBots />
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
  isDone: hasEnoughPlayers,
};
