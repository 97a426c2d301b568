import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import common from "#messages/common/controls";
import bannerWords from "#messages/heroes-phone/banner";
import lastActWords from "#messages/station/lastAct";
import t from "#messages/station/offers";
import type { HeroView } from "../../../generated/protocol";
import { Button } from "../../../lib/ui/Button";
import { heroName, inBadgeOrder } from "../../../shell/badges";
import { Halted } from "../../../shell/phone/phases";
import { toast } from "../../../shell/phone/toasts";
import { BadgeGrid, type Child, LastSeen, matching, NumberField } from "../../../shell/station/Picker";
import { useRecent } from "../../../shell/station/recent";
import { useScans } from "../../../shell/station/scans";
import type { StationProps } from "../../../shell/station/view";
import { icons } from "../icons";
import { skillName } from "../names";
import { AllySheet } from "../phone/AllySheet";
import { countedHero, hasOutwaited } from "../phone/counted";
import { type Act, ally, PlayContext } from "../phone/play";
import { type Acts, perform } from "./acts";
import { useAim } from "./aim";
import { Offers } from "./Dock";
import { Fight, useFight } from "./Fight";
import type { Aim, Counter } from "./offers";
import { postOf, type StationView } from "./view";

/** Other stations serve the same children, so out of reach any of these may be old news. */
const stale = ["no_resource", "full", "missing", "out_of_play", "busy", "no_gain", "no_pick"];

function markOf({ status, job, in_battle, picks }: HeroView): string | undefined {
  if (status !== "active") return status === "frozen" ? icons.frozen : icons.fist;
  if (in_battle) return icons.battle;
  if (job) return icons.work;
  return picks ? icons.level : undefined;
}

function childrenIn(view: StationView): Child[] {
  return inBadgeOrder(view.heroes)
    .filter(([, hero]) => hero.status !== "removed")
    .map(([id, hero]) => ({ id, number: hero.number, name: hero.name, side: hero.side, mark: markOf(hero) }));
}

function aimText(aim: Aim, hero: string): string {
  return aim.do === "use" ? t.aims.use({ hero, skill: skillName(aim.skill) }) : t.aims[aim.do]({ hero });
}

function NotRunning({ view }: { view: StationView }) {
  if (view.phase === "lobby") return <Halted icon={icons.level} title={t.lobby} help={t.lobbyHelp} />;
  return view.victory_pending ? (
    <Halted title={bannerWords.pending} help={bannerWords.pendingHelp} />
  ) : (
    <Halted />
  );
}

interface Props extends Pick<StationProps, "login"> {
  acts: Acts;
  view: StationView;
}

/** The picker above and the acts below. Neither ever lies where the other was, so no tap can fall on the wrong one. */
export function Queue({ login, acts, view }: Props) {
  const [picked, setPicked] = useState<string>();
  const [typed, setTyped] = useState("");
  const [sheet, setSheet] = useState<ComponentChildren>(null);
  const [aiming, setAiming] = useAim();
  const fight = useFight(view);
  const { link, outbox } = acts;
  const post = postOf(view);
  const id = aiming?.hero ?? picked;
  const own = id === undefined ? undefined : acts.views.get(id);
  const aim = own && aiming?.aim;

  function pick(hero?: string) {
    setPicked(hero);
    setTyped("");
    setSheet(null);
    setAiming(null);
  }

  function act(hero: string, command: Act) {
    const owesMore = command.do === "pick_skill" && (view.heroes[hero]?.picks ?? 0) > 1;
    pick(owesMore ? hero : undefined);
    return perform(acts, hero, command);
  }

  function choose(hero: string) {
    if (!aim || !id) return pick(hero);
    if (aim.do !== "give") return void act(id, { ...aim, target: hero } as Act);
    pick(id);
    setSheet(<AllySheet hero={hero} />);
  }

  // A scan only ever completes an act with somebody whom it can be aimed at.
  useScans(login, view, (hero) => {
    fight.dismiss();
    if (among.some((child) => child.id === hero)) choose(hero);
    else pick(hero);
  });

  const children = childrenIn(view);
  const side = id && view.heroes[id]?.side;
  const among = aim
    ? children.filter((child) => child.id !== id && (child.side === side) === (aim.do === "give"))
    : children;
  const recent = useRecent().flatMap((hero) => among.find((child) => child.id === hero) ?? []);
  if (fight.battle) return <Fight acts={acts} view={view} battle={fight.battle} onDone={fight.dismiss} />;

  const found = matching(among, typed);
  const owner = post.city && view.cities[post.city].owner;
  const groups = owner
    ? [found.filter((child) => child.side === owner), found.filter((child) => child.side !== owner)]
    : [found];

  function counter(): Counter | null {
    if (!own || !id) return null;
    const cut = link.status === "cut";
    const known = ally(own, id);
    const waiting = outbox.waitingFor(id);
    return {
      link: acts.heroLink,
      ownLink: link,
      view: own,
      id,
      me: countedHero(known, waiting, cut && hasOutwaited(known, link.clock.now())),
      outbox,
      waiting,
      doubts: cut ? stale : [],
      side: known.side ?? "good",
      act: (command) => act(id, command),
      settled: true,
      undoable: true,
      open: setSheet,
      close: () => setSheet(null),
      post,
      watchFight: () => {
        pick();
        fight.watch(id);
      },
      aim(next) {
        if (cut && (next.do === "attack" || next.do === "use"))
          return toast("refused", lastActWords.fightNeedsSignal);
        pick(id);
        setAiming({ hero: id, aim: next });
      },
    };
  }

  const play = counter();
  return (
    <PlayContext.Provider value={play}>
      <BadgeGrid key={Boolean(aim)} groups={groups} picked={id} harmless={!aim} onPick={choose} />
      <section class="station-dock" aria-label={t.title} data-side={side ?? "none"}>
        {play && !aim ? (
          <Offers key={id} />
        ) : (
          <>
            {aim && id ? (
              <div class="station-aim">
                <h2>{aimText(aim, heroName(view.heroes, id))}</h2>
                <Button onClick={() => pick(id)}>{common.cancel}</Button>
              </div>
            ) : view.phase === "running" ? (
              <LastSeen recent={recent} onPick={choose} />
            ) : (
              <NotRunning view={view} />
            )}
            <NumberField among={among} typed={typed} eager={!aim} onType={setTyped} onPick={choose} />
          </>
        )}
      </section>
      {play && sheet}
    </PlayContext.Provider>
  );
}
