import t from "#messages/heroes-phone/claims";
import { Button } from "../../../../lib/ui/Button";
import { Icon } from "../../../../lib/ui/Icon";
import { useArmed } from "../../../../lib/ui/Sheet";
import { heroName } from "../../../../shell/badges";
import { icons } from "../../icons";
import { ConfirmAct } from "../ActButton";
import { type OwnView, usePlay } from "../play";
import { useFight } from "./fight";

type Claim = NonNullable<OwnView["claims"]>[number];

/** Wins that one hero has reported and the other has not conceded. */
export function Claims() {
  const { view, id, waiting } = usePlay();
  const fight = useFight(view);
  if (view.phase === "ended") return null;
  const isAnswered = ({ hero }: Claim) =>
    (fight?.enemy === hero && !fight.putAside) ||
    waiting.some((act) => (act.do === "concede" || act.do === "deny_claim") && act.target === hero);
  return (
    <>
      {view.claims?.map((claim) =>
        claim.hero === id ? (
          <p key={claim.ref} class="strip">
            <Icon of={icons.battle} /> {t.own[claim.state]({ enemy: heroName(view.heroes, claim.target) })}
          </p>
        ) : (
          !isAnswered(claim) && <Claimed key={claim.ref} claim={claim} />
        ),
      )}
    </>
  );
}

function Claimed({ claim: { hero: target, tier, state } }: { claim: Claim }) {
  const { view, act, open } = usePlay();
  const armed = useArmed();
  const enemy = heroName(view.heroes, target);
  const confirm = (
    <ConfirmAct act={{ do: "concede", target, tier: tier ?? undefined }}>
      <p>{t.concedeHelp}</p>
    </ConfirmAct>
  );
  return (
    <section class="card claim stack" aria-label={t.says({ enemy })}>
      <p>
        <b>{t.says({ enemy })}</b> {state !== "asked" && t.withReferee}
      </p>
      <div class="pair">
        <Button disabled={!armed || state === "denied"} onClick={() => act({ do: "deny_claim", target })}>
          {state === "denied" ? t.denied : t.deny}
        </Button>
        <Button kind="danger" disabled={!armed} onClick={() => open(confirm)}>
          {t.concede}
        </Button>
      </div>
    </section>
  );
}
