import { Icon } from "../../../../lib/ui/Icon";
import { briefingWithoutPhones } from "../../briefing";

/** What the poster says where nobody has a phone to join with. */
export function HowToPlay() {
  return (
    <>
      {briefingWithoutPhones().map(({ icon, title, text }, place) => (
        <div key={title} class="how-to-play">
          <Icon of={icon} />
          <div>
            <h3>
              <span class="numeral">{place + 1}</span> {title}
            </h3>
            <p>{text}</p>
          </div>
        </div>
      ))}
    </>
  );
}
