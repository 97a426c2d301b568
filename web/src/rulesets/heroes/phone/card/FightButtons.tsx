import t from "#messages/heroes-phone/card";
import enemySheet from "#messages/heroes-phone/enemySheet";
import { heroName } from "../../../../shell/badges";
import { icons } from "../../icons";
import { ActButton } from "../ActButton";
import { usePlay } from "../play";
import { useEffects } from "../proclaimed";
import { beginFight, fighterNow, unconfirmedWins } from "./fight";
import { tiersIn } from "./sums";

/** The two ways into the fight card. In reach they come second, for when only the enemy has no signal. */
export function FightButtons({ enemy, first }: { enemy: string; first: boolean }) {
  const play = usePlay();
  const { view, me, waiting } = play;
  const { truce } = useEffects();
  const name = heroName(view.heroes, enemy);

  function verdictFor(attacking: boolean): string | undefined {
    if (me.out_of_play) return "out_of_play";
    if (view.phase !== "running") return view.can.hero.attack;
    if (!attacking) return undefined;
    if (truce) return "truce";
    if (tiersIn(fighterNow(play).army).length === 0) return "no_troops";
    if (me.work) return "busy";
    return me.pacified ? "pacified" : view.can.targets[enemy];
  }

  const beaten = unconfirmedWins(view, waiting).some(({ target }) => target === enemy);
  return (
    <>
      {!first && <p class="centred muted">{t.ifCutOff({ enemy: name })}</p>}
      {beaten && <p class="strip">{t.beatenAlready({ enemy: name })}</p>}
      <div class={first ? "stack" : "pair"}>
        <ActButton
          verdict={verdictFor(false)}
          icon={first ? icons.trench : undefined}
          label={t.defend({ enemy: name })}
          onTap={() => beginFight(play, enemy, false)}
        />
        <ActButton
          look={first ? "danger shout" : ""}
          verdict={verdictFor(true)}
          icon={first ? icons.battle : undefined}
          label={first ? enemySheet.attack : t.attack}
          note={first && t.onTheCard}
          onTap={() => beginFight(play, enemy, true)}
        />
      </div>
    </>
  );
}
