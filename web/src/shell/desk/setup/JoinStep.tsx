import phone from "icon:smartphone";
import type { ComponentType } from "preact";
import t from "#messages/desk/joinStep";
import { AddBots } from "../bots/Bots";
import { useLiveGame } from "../game/context";
import { NoPhones } from "../home/NoPhones";
import { ApproveArrivals } from "../inbox/ApproveArrivals";
import { seatsPresent } from "../players/contact";
import { Players } from "../players/Players";
import type { SetupStep } from "../ruleset";
import { Invitation } from "../ui/Invitation";
import { Panel } from "../ui/Panel";

export function JoinCode() {
  const code = useLiveGame().desk.join_code;
  return (
    <>
      <Invitation label={t.qr} path={`/#j=${code}`} code={code} />
      <NoPhones />
    </>
  );
}

export function FillWithBots() {
  return (
    <details>
      <summary>{t.bots}</summary>
      <div class="stack">
        <AddBots />
      </div>
    </details>
  );
}

export const hasEnoughPlayers: SetupStep["isDone"] = (liveGame) => seatsPresent(liveGame).length >= 2;

/** `OtherWays` are a ruleset's further means of seating players. */
export function joinStep(OtherWays?: ComponentType): SetupStep {
  return {
    title: () => t.step,
    icon: phone,
    isDone: hasEnoughPlayers,
    Body: () => (
      <div class="columns join">
        <Panel title={t.title} icon={phone}>
          <JoinCode />
          <p class="muted">{t.how}</p>
          {OtherWays && <OtherWays />}
          <ApproveArrivals />
          <FillWithBots />
        </Panel>
        <Players />
      </div>
    ),
  };
}
