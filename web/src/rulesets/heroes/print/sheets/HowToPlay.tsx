import card from "icon:card-random";
import t from "#messages/camp/poster";
import { Icon } from "../../../../lib/ui/Icon";
import { icons } from "../../icons";

const steps = [
  ["card", card],
  ["fetch", icons.mine],
  ["fight", icons.battle],
  ["win", icons.city],
] as const;

/** What the poster says where nobody has a phone to join with. */
export function HowToPlay() {
  return (
    <>
      {steps.map(([step, icon], place) => (
        <div key={step} class="how-to-play">
          <Icon of={icon} />
          <div>
            <h3>
              <span class="numeral">{place + 1}</span> {t.steps[step].title}
            </h3>
            <p>{t.steps[step].text}</p>
          </div>
        </div>
      ))}
    </>
  );
}
