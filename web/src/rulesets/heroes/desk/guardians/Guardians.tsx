import "./guardians.css";
import challengeWords from "#messages/guardians/challenge";
import t from "#messages/guardians/desk";
import type { GuardianView } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { CommandButton, CommandDialog } from "../../../../shell/desk/game/command";
import { Panel } from "../../../../shell/desk/ui/Panel";
import { Emblem } from "../../Emblem";
import { GuardianFacts, GuardianState } from "../../GuardianFacts";
import { guardiansIn } from "../../guardians";
import { guardianIcon } from "../../icons";
import { useHeroesGame } from "../game";
import { GuardianDialog } from "./GuardianDialog";
import { absenceText } from "./words";

const mostGuardians = 12;

function GuardianCard({ guardian }: { guardian: GuardianView }) {
  const { view, clock, open } = useHeroesGame();
  const { status, back: _back, ...plan } = guardian;
  const { name } = plan;
  const removal = (
    <CommandDialog
      title={t.removeOne({ name })}
      command={{ do: "remove_guardian", guardian: plan.guardian }}
    />
  );
  return (
    <li class="guardian-card">
      <Emblem side={null} icon={guardianIcon} />
      <div>
        <h3>{name}</h3>
        <GuardianFacts guardian={guardian} />
        <p class="muted">
          {view.phase === "lobby" ? (
            absenceText(guardian)
          ) : (
            <GuardianState guardian={guardian} clock={clock} />
          )}
        </p>
      </div>
      {view.phase !== "ended" && (
        <div class="guardian-tools">
          <Button onClick={() => open(<GuardianDialog known={plan} />)}>{t.change}</Button>
          <Button onClick={() => open(removal)}>{t.remove}</Button>
          {status !== "active" && (
            <CommandButton command={{ do: "change_guardian", ...plan, revive: true }}>
              {t.revive}
            </CommandButton>
          )}
        </div>
      )}
    </li>
  );
}

/** The same panel serves the set-up and the board. */
export function Guardians() {
  const { view, open } = useHeroesGame();
  const guardians = guardiansIn(view);
  const over = view.phase === "ended";
  if (over && guardians.length === 0) return null;
  return (
    <Panel title={challengeWords.title} icon={guardianIcon}>
      {view.phase === "lobby" && <p class="muted">{t.about}</p>}
      {guardians.length > 0 && (
        <ul class="stack">
          {guardians.map((each) => (
            <GuardianCard key={each.guardian} guardian={each} />
          ))}
        </ul>
      )}
      {guardians.length >= mostGuardians && <p class="muted">{t.most({ most: mostGuardians })}</p>}
      {guardians.length < mostGuardians && !over && (
        <Button kind={view.phase === "lobby" ? "primary" : "plain"} onClick={() => open(<GuardianDialog />)}>
          {t.add}
        </Button>
      )}
    </Panel>
  );
}
