import { useState } from "preact/hooks";
import events from "#messages/heroes-events/notices";
import t from "#messages/heroes-phone/recruit";
import { recruitDiceText } from "../../buildings";
import { creatureIcon } from "../../icons";
import { creatureName, tiers } from "../../names";
import { ActButton } from "../ActButton";
import { usePlay } from "../play";
import { useEffects } from "../proclaimed";
import type { Visit } from "./visit";

export function Recruit({ city, known, can, code, pay }: Visit) {
  const { view, side } = usePlay();
  const [toReserve, setToReserve] = useState(false);
  const { recruits } = useEffects();
  const event = recruits === 1 ? "" : ` ${events.factor({ factor: recruits })}`;
  const to = toReserve ? "reserve" : "army";
  return (
    <>
      {tiers.map((tier) => {
        const verdict = can.recruit[to][tier - 1];
        const horde = known.buildings.horde >= tier ? ` ×${view.rules.yields.horde}` : "";
        return (
          <ActButton
            key={tier}
            look="creature"
            act={{ do: "recruit", city, tier, to, pay, code }}
            verdict={verdict}
            details={
              verdict === "needs_building" ? { building: "dwelling", level: tier } : { what: "regiment" }
            }
            icon={creatureIcon(side, tier)}
            label={creatureName(view.rules, side, tier)}
            note={
              verdict !== "needs_building" &&
              t.offer({ tier, dice: recruitDiceText(view.rules, tier) + horde + event })
            }
          />
        );
      })}
      <label class="tick">
        <input type="checkbox" checked={toReserve} onChange={() => setToReserve(!toReserve)} /> {t.toReserve}
      </label>
    </>
  );
}
