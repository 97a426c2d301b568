import buildingNames from "#messages/heroes/buildings";
import t from "#messages/heroes-phone/build";
import { buildingText } from "../../buildings";
import { buildingIcons } from "../../icons";
import { buildings } from "../../names";
import { ActButton } from "../ActButton";
import { usePlay } from "../play";
import { useWorkTime } from "../proclaimed";
import type { Visit } from "./visit";

function Pips({ level, top }: { level: number; top: number }) {
  return (
    <span class="pips" role="img" aria-label={t.level({ level, top })}>
      {Array.from({ length: top }, (_, index) => (
        <i key={index} class={index < level ? "built" : ""} />
      ))}
    </span>
  );
}

export function Build({ city, known, can, code, pay }: Visit) {
  const { rules } = usePlay().view;
  const workTime = useWorkTime();
  return (
    <>
      <p class="muted centred">{t.cost({ time: workTime(rules.seconds.build) })}</p>
      {buildings.map((building) => {
        const needs = known.next[building]?.needs;
        return (
          <ActButton
            key={building}
            act={{ do: "build", city, building, pay, code }}
            // A missing building is the lasting reason, and so the one worth planning around.
            verdict={needs ? "needs_building" : can.build[building]}
            details={needs}
            icon={buildingIcons[building]}
            label={
              <>
                {buildingNames[building]}{" "}
                <Pips level={known.buildings[building]} top={rules.buildings[building]} />
              </>
            }
            note={buildingText(rules, building)}
          />
        );
      })}
    </>
  );
}
