import tombstone from "icon:tombstone";
import trophy from "icon:trophy-cup";
import whistle from "icon:whistle";
import cityNames from "#messages/heroes/cities";
import t from "#messages/heroes-phone/battleScreen";
import type { Battle } from "../../../../generated/protocol";
import { list } from "../../../../lib/messages/wording";
import { Button } from "../../../../lib/ui/Button";
import { Countdown } from "../../../../lib/ui/Countdown";
import { Icon } from "../../../../lib/ui/Icon";
import { useArmed } from "../../../../lib/ui/Sheet";
import { BattleAccount } from "../../BattleAccount";
import { goodsText } from "../../battle-outcome";
import { isWalkingHome } from "../../conditions";
import { fighterName } from "../../guardians";
import { icons } from "../../icons";
import type { Advice } from "../advice";
import { Conditions } from "../Conditions";
import { LookAgain } from "../LookAgain";
import { parleyBefore } from "../notices";
import { type Play, usePlay } from "../play";
import { RefereeSheet } from "../RefereeSheet";

/** What to do with one's hands and feet, now that the battle is decided. */
function nextSteps({ view, me, id, side }: Play, battle: Battle, enemy: string): string[] {
  const { loot, city } = battle;
  const won = battle.winner === id;
  // A guardian's prize is counted out, however loose the balls are.
  const loose = view.rules.loose_resources && !(won && battle.guardian_name);
  const steps: string[] = [];
  if (loot) {
    // The loser parts with everything, also what the winner cannot carry.
    const resources = loose ? 0 : loot.resources + (won ? 0 : loot.resources_lost);
    const artifacts = loot.artifacts + (won ? 0 : loot.artifacts_dropped);
    const things = list([loose ? t.balls : "", goodsText(resources, artifacts)].filter(Boolean));
    const handOver = (won ? t.take : t.give)({ things, hero: enemy });
    // A fight in the field may have been reported long after the two parted.
    if (things) steps.push(battle.how === "conceded" ? `${t.ifNotYet} ${handOver}` : handOver);
    if (won && (loose || loot.resources_lost > 0)) steps.push(t.carry);
    if (won && loot.artifacts_dropped > 0) steps.push(t.drop);
  }
  if (won && city && view.cities[city].owner === side) steps.push(t.cityIsOurs({ city: cityNames[city] }));
  if (view.phase === "ended") return steps;
  if (isWalkingHome(me)) steps.push(t.walkHome);
  if (won && battle.over && !me.out_of_play) steps.push(t.playOn({ level: me.level }));
  return steps;
}

/** A battle on both its phones: the verdict and what to do, then the account. */
export function BattleScreen({ battle, onDone }: { battle: Battle; onDone(): void }) {
  const play = usePlay();
  const { view, link, id } = play;
  const attacking = battle.attacker.hero === id;
  const enemy = fighterName(view, (attacking ? battle.defender : battle.attacker).hero);
  const opening = (attacking ? t.attacking : t.attacked)({ enemy });
  const outcome =
    battle.winner === null ? (battle.over ? "calledOff" : null) : battle.winner === id ? "won" : "lost";
  const outcomeIcons = { won: trophy, lost: tombstone, calledOff: icons.truce };
  // The loser is free to go while the winner is still choosing.
  const free = battle.over || outcome === "lost" || view.phase === "ended";
  // A player may never dismiss the battle, so it must not hide what has come since. It tells the walk home itself.
  const walking = isWalkingHome(play.me);
  const isBeyondBattle = ({ kind }: Advice) => kind !== "trench" && !(kind === "out" && walking);

  return (
    <>
      <section class={`battle-heading ${outcome ?? ""}`} role="alert">
        <Icon of={outcome ? outcomeIcons[outcome] : icons.battle} />
        <div>
          <h2>{outcome ? t[outcome] : opening}</h2>
          {battle.how === "conceded" && <p>{t.inField({ enemy })}</p>}
          {battle.city && <p>{t.siegeOf({ city: cityNames[battle.city] })}</p>}
          {(outcome ? nextSteps(play, battle, enemy) : [t.standStill]).map((step) => (
            <p key={step}>{step}</p>
          ))}
          {walking && view.phase !== "ended" && <LookAgain />}
        </div>
      </section>
      {free && view.phase !== "ended" && <Conditions only={isBeyondBattle} />}
      {!free &&
        battle.waiting
          .filter(({ hero }) => hero !== id)
          .map(({ hero, until_ms }) => (
            <p key={hero} class="strip">
              <span class="spinner" /> {t.waitingFor({ hero: enemy })}{" "}
              <Countdown clock={link.clock} untilMs={until_ms} />
            </p>
          ))}
      <div class="card">
        <BattleAccount key={battle.ref} battle={battle} view={view} parley={parleyBefore(battle, view)} />
      </div>
      {play.seat && (
        <Button icon={whistle} onClick={() => play.open(<RefereeSheet />)}>
          {t.dispute}
        </Button>
      )}
      {free && <Done onDone={onDone} />}
    </>
  );
}

function Done({ onDone }: { onDone(): void }) {
  const armed = useArmed();
  return (
    <div class="anchored">
      <Button kind="primary" wide disabled={!armed} onClick={onDone}>
        {t.done}
      </Button>
    </div>
  );
}
