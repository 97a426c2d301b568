import t from "#messages/heroes-desk/claims";
import type { Claim, HeroesView } from "../../../../generated/protocol";
import { clockText } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/Button";
import { useArmed } from "../../../../lib/ui/Sheet";
import { CommandButton } from "../../../../shell/desk/game/command";
import { HeroSheet } from "../../../../shell/desk/players/HeroSheet";
import type { Matter } from "../../../../shell/desk/ruleset";
import { icons } from "../../icons";
import { claimTexts } from "../describe";
import { useHeroesGame } from "../game";

function ClaimCard({ claim, place }: { claim: Claim; place: number }) {
  const { view, nameOf, open } = useHeroesGame();
  const disabled = !useArmed(place);
  const { hero, target } = claim;
  const { title, state, cost } = claimTexts(view, claim);
  const ruling = (upheld: boolean) =>
    ({ do: "settle_claim", hero, target, upheld, reason: upheld ? t.upheld : t.dismissed }) as const;
  return (
    <li class="call" data-kind="dispute">
      <p>
        <strong>{title}</strong>
        <small class="muted">
          {clockText(claim.at_ms)} · {state}
        </small>
      </p>
      {cost && <p>{cost}</p>}
      <div class="buttons">
        <Button onClick={() => open(<HeroSheet hero={target} />)}>{t.see({ name: nameOf(target) })}</Button>
        <CommandButton disabled={disabled} command={ruling(false)}>
          {t.dismiss}
        </CommandButton>
        <CommandButton kind="primary" icon={icons.battle} disabled={disabled} command={ruling(true)}>
          {t.uphold({ hero: nameOf(hero) })}
        </CommandButton>
      </div>
    </li>
  );
}

/** While a victory waits nobody can answer, and a level may decide it, so the referee gets every claim. */
export function claimsToSettle({ claims = [], phase, victory_pending }: HeroesView): Matter[] {
  if (phase === "ended") return [];
  return claims
    .filter(({ state }) => state !== "asked" || victory_pending)
    .map((claim) => ({
      kind: "matter",
      id: claim.ref,
      card: (place) => <ClaimCard key={claim.ref} claim={claim} place={place} />,
    }));
}
