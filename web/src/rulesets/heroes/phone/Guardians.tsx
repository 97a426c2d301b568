import t from "#messages/guardians/challenge";
import type { GuardianView } from "../../../generated/protocol";
import { Sheet } from "../../../lib/ui/Sheet";
import { GuardianFacts, GuardianState } from "../GuardianFacts";
import { guardiansIn } from "../guardians";
import { guardianIcon } from "../icons";
import { ActButton, ActingFor } from "./ActButton";
import { type OwnView, usePlay } from "./play";

/** The hero's half of the verdict is that of an attack. */
export function challengeOf({ can }: OwnView, { guardian, status }: GuardianView) {
  const verdict = status === "active" ? can.hero.attack : "target_out_of_play";
  return { act: { do: "challenge" as const, guardian }, verdict, icon: guardianIcon, label: t.challenge };
}

function GuardianSheet({ guardian: key }: { guardian: string }) {
  const { view, close } = usePlay();
  const guardian = guardiansIn(view).find((each) => each.guardian === key);
  if (!guardian) return null;
  return (
    <Sheet title={guardian.name} onClose={close}>
      <ActingFor />
      <GuardianFacts guardian={guardian} />
      <ActButton look="danger shout" {...challengeOf(view, guardian)} note={t.atSign} />
    </Sheet>
  );
}

export function Guardians() {
  const { view, link, open } = usePlay();
  const guardians = guardiansIn(view);
  if (guardians.length === 0) return null;
  return (
    <section class="stack" aria-label={t.title}>
      <h2 class="rule">{t.title}</h2>
      {guardians.map((each) => (
        <ActButton
          key={each.guardian}
          icon={guardianIcon}
          look={each.status === "active" ? "" : "barred"}
          label={each.name}
          note={<GuardianState guardian={each} clock={link.clock} />}
          onTap={() => open(<GuardianSheet guardian={each.guardian} />)}
        />
      ))}
    </section>
  );
}
