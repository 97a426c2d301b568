import quill from "icon:quill-ink";
import tombstone from "icon:tombstone";
import trophy from "icon:trophy-cup";
import guardianWords from "#messages/guardians/station";
import cityNames from "#messages/heroes/cities";
import battleWords from "#messages/heroes-phone/battleScreen";
import t from "#messages/station/fight";
import lastActWords from "#messages/station/lastAct";
import type { Battle } from "../../../generated/protocol";
import { list } from "../../../lib/messages/wording";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { heroName } from "../../../shell/badges";
import { useSeen } from "../../../shell/phone/seen";
import { store, useStored } from "../../../shell/phone/stored";
import { stationKey } from "../../../shell/station/view";
import { BattleAccount } from "../BattleAccount";
import { goodsText } from "../battle-outcome";
import { fighterName, isGuardian } from "../guardians";
import { Question } from "../phone/battle/Question";
import type { Acts } from "./acts";
import { boxesOfBattle, cardText } from "./card";
import type { StationView } from "./view";

const watchedKey = stationKey("watched");

/**
 * The fight on this screen: the one that this marshal began, or one that they have asked to see through. So it
 * outlasts a reload, and comes up on no other station.
 */
export function useFight(view: StationView) {
  const watched = useStored<{ hero: string; ref: string } | null>(watchedKey, null);
  const battles = [watched, view.marshal.last_act].flatMap((source) => {
    const battle = source && view.hero_battle?.[source.hero];
    return battle && battle.ref === source.ref ? [battle] : [];
  });
  const finished = battles.filter(({ over }) => over).map(({ ref }) => ref);
  const seen = useSeen(stationKey("fights"), finished);
  const battle = battles.find(({ ref }) => ref === watched?.ref || !seen.has(ref));
  return {
    battle,
    watch: (hero: string) => store(watchedKey, { hero, ref: view.hero_battle?.[hero]?.ref }),
    dismiss() {
      if (!battle) return;
      seen.add(battle.ref);
      store(watchedKey, null);
    },
  };
}

/** What one of the two must do with hands and feet. */
function ordersFor(hero: string, battle: Battle, view: StationView): string[] {
  const { loot, city, winner } = battle;
  const loose = view.rules.loose_resources;
  if (!winner) return [t.playOn];
  if (hero === winner) {
    const taken = city && hero === battle.attacker.hero;
    const prize = battle.guardian_name && loot && goodsText(loot.resources, loot.artifacts);
    return [
      ...(prize ? [guardianWords.handPrize({ things: prize })] : []),
      ...(taken ? [t.takes({ city: cityNames[city] })] : []),
      ...(loot?.resources_lost ? [battleWords.carry] : []),
      ...(loot?.artifacts_dropped ? [battleWords.drop] : []),
      t.playOn,
    ];
  }
  // The loser parts with everything, also what the winner cannot carry.
  const resources = loot && !loose ? loot.resources + loot.resources_lost : 0;
  const artifacts = loot ? loot.artifacts + loot.artifacts_dropped : 0;
  const things = list([loose ? battleWords.balls : "", goodsText(resources, artifacts)].filter(Boolean));
  return [
    things ? battleWords.give({ things, hero: fighterName(view, winner) }) : t.nothingToHand,
    battleWords.walkHome,
  ];
}

function Orders({ hero, battle, view }: { hero: string; battle: Battle; view: StationView }) {
  const outcome = battle.winner === null ? "calledOff" : battle.winner === hero ? "won" : "lost";
  const boxes = boxesOfBattle(battle, view).filter((box) => box.hero === hero);
  return (
    <div class={`station-orders ${outcome}`}>
      <h2>
        <Icon of={outcome === "won" ? trophy : tombstone} /> {heroName(view.heroes, hero)}:{" "}
        {battleWords[outcome]}
      </h2>
      <p>{ordersFor(hero, battle, view).join(" ")}</p>
      {boxes.length > 0 && (
        <p class="station-pencil">
          <Icon of={quill} /> <small>{lastActWords.write}</small> {cardText(boxes, view, hero)}
        </p>
      )}
    </div>
  );
}

interface Props {
  acts: Acts;
  view: StationView;
  battle: Battle;
  onDone(): void;
}

export function Fight({ acts, view, battle, onDone }: Props) {
  const [attacker, defender] = [battle.attacker.hero, battle.defender.hero];
  const settled = battle.over;
  const winnerFirst = battle.winner === defender ? [defender, attacker] : [attacker, defender];
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="station-fight stack" aria-label={settled ? t.verdict : t.title} tabIndex={0}>
        {winnerFirst
          .filter((hero) => !isGuardian(hero))
          .map((hero) => {
            const own = acts.views.get(hero);
            const name = heroName(view.heroes, hero);
            if (settled) return <Orders key={hero} hero={hero} battle={battle} view={view} />;
            return own && <Question key={hero} link={acts.heroLink} view={own} askedOf={name} as={hero} />;
          })}
        <div class="card">
          <BattleAccount key={battle.ref} battle={battle} view={view} />
        </div>
        <div class="station-next">
          <Button kind={settled ? "primary" : "plain"} wide onClick={onDone}>
            {settled ? t.next : t.putAside}
          </Button>
        </div>
      </section>
    </>
  );
}
