import type { HeroesView } from "../../../generated/protocol";
import type { Clock } from "../../../lib/ui/Countdown";
import { Icon } from "../../../lib/ui/Icon";
import { GuardianState } from "../GuardianFacts";
import { guardiansIn } from "../guardians";
import { guardianIcon } from "../icons";

export function Guardians({ view, clock }: { view: HeroesView; clock: Clock }) {
  const guardians = guardiansIn(view);
  if (guardians.length === 0 || view.phase === "ended") return null;
  return (
    <ul class="guardians">
      {guardians.map((each) => (
        <li key={each.guardian}>
          <Icon of={guardianIcon} /> <b>{each.name}</b> · <GuardianState guardian={each} clock={clock} />
        </li>
      ))}
    </ul>
  );
}
