import tombstone from "icon:tombstone";
import trophy from "icon:trophy-cup";
import battle from "#messages/heroes/battle";
import battleScreen from "#messages/heroes-phone/battleScreen";
import t from "#messages/heroes-phone/card";
import { list } from "../../../../lib/messages/wording";
import { Button } from "../../../../lib/ui/Button";
import { Icon } from "../../../../lib/ui/Icon";
import { useArmed } from "../../../../lib/ui/Sheet";
import { goodsText, regimentText } from "../../battle-outcome";
import { countOf } from "../../resources";
import { usePlay } from "../play";
import type { CardProps } from "./Figures";
import { dropFight } from "./fight";

/** Who won, in words that the two can check against each other's. */
export function Verdict({ progress, enemy }: CardProps) {
  const { me } = usePlay();
  if (!progress.verdict) return null;
  const { winner, how } = progress.verdict;
  const outcome = winner === "me" ? "won" : "lost";
  return (
    <section class={`battle-heading ${outcome}`}>
      <Icon of={outcome === "won" ? trophy : tombstone} />
      <div>
        <h2>{battleScreen[outcome]}</h2>
        <p>
          {how === "roll"
            ? t.totals({ own: progress.me.total ?? 0, theirs: progress.enemy.total ?? 0 })
            : battle.how[how]({ winner: winner === "me" ? me.name : enemy })}
        </p>
      </div>
    </section>
  );
}

/** What to hand over, and the tap that tells the server, now or when the signal is back. */
export function Report({ fight, progress, enemy }: CardProps) {
  const { view, me, id, act } = usePlay();
  const armed = useArmed();
  const { givenUp: tier, deployed } = progress;
  const won = progress.verdict?.winner === "me";
  const loose = view.rules.loose_resources;
  const resources = won ? me.carry.resources - countOf(me.resources) : countOf(me.resources);
  const artifacts = won ? me.carry.artifacts - me.artifacts : me.artifacts;
  const things = list(
    [loose ? battleScreen.balls : "", goodsText(loose ? 0 : resources, artifacts)].filter(Boolean),
  );
  const troops = tier && won && regimentText(view, id, tier, progress.me.army[tier - 1] ?? 0);

  async function report() {
    if (!dropFight(view)) return;
    // Work is lost with the fight, and a hero at work can report nothing.
    const abandoned = !won && me.work ? [act({ do: "abandon" })] : [];
    const moves = deployed.map((each) => act({ do: "move", tier: each, to: "army" }));
    await Promise.all([
      ...abandoned,
      ...moves,
      act({ do: won ? "claim_win" : "concede", target: fight.enemy, tier }),
    ]);
  }

  return (
    <>
      <p class="hand-over">
        {troops && `${t.givesUp({ troops })} `}
        {things && `${(won ? t.take : battleScreen.give)({ things, hero: enemy })} `}
        {!won && battleScreen.walkHome}
      </p>
      <Button wide kind={won ? "primary" : "danger"} disabled={!armed} onClick={report}>
        {won ? t.reportWin : t.concede}
      </Button>
    </>
  );
}
