import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import battleWords from "#messages/heroes-phone/battleScreen";
import { useTicking } from "../../../lib/ui/Countdown";
import { useArmed } from "../../../lib/ui/Sheet";
import { useBackGesture } from "../../../shell/phone/back";
import { CallStatus } from "../../../shell/phone/Calls";
import { LinkStatus } from "../../../shell/phone/LinkStatus";
import type { Arrival } from "../../../shell/phone/links";
import { useArrivals } from "../../../shell/phone/seen";
import { clearToast } from "../../../shell/phone/toasts";
import { useRunningOut } from "../proclamations/effects";
import { Running } from "../proclamations/Scroll";
import { AlliesTab } from "./AlliesTab";
import { perform } from "./act";
import { Banner, PhaseStrip } from "./Banner";
import { BriefingSheet } from "./Briefing";
import { BattleScreen } from "./battle/BattleScreen";
import { Question } from "./battle/Question";
import { CodeSheet } from "./CodeSheet";
import { Claims } from "./card/Claims";
import { FightCard, FightReminder } from "./card/FightCard";
import { countedHero, hasOutwaited, wentOnUnheard } from "./counted";
import { Ending, Removed, Result } from "./Ending";
import { HeroOutbox } from "./HeroOutbox";
import { HeroTab } from "./HeroTab";
import { Home } from "./Home";
import { Lobby } from "./Lobby";
import { NewsTab, NoticeBoard } from "./NoticeBoard";
import { besideBattle, useUnseen } from "./notices";
import { ally, type Play, PlayContext } from "./play";
import { RulesTab } from "./RulesTab";
import { type Tab, TabBar } from "./TabBar";
import { useWaking } from "./waking";

type Props = Pick<Play, "link" | "ownLink" | "view" | "seat" | "outbox"> & { children?: ComponentChildren };

function openingSheet(arrival?: Arrival): ComponentChildren {
  if (arrival?.scanned) return <CodeSheet scanned={arrival.scanned} />;
  return arrival?.newcomer && <BriefingSheet />;
}

/** One hero's whole screen: banner, whatever needs attention, the chosen tab, and a sheet over them. */
export function HeroScreen({ link, ownLink, view, seat, outbox, children }: Props) {
  const [tab, setTab] = useState<Tab>("home");
  const known = ally(view, view.me.hero);
  const waiting = outbox.waitingFor(view.me.hero);
  const outwaited = useTicking(() => link.status === "cut" && hasOutwaited(known, link.clock.now()));
  const battleMissed = useTicking(() => link.status === "cut" && wentOnUnheard(view, link.clock.now()));
  useRunningOut(view, link.clock);
  const me = countedHero(known, waiting, outwaited);
  const removed = me.status === "removed";
  const [sheet, setSheet] = useState(() => ({ content: removed ? null : openingSheet(seat?.takeArrival()) }));
  const latestSheet = useRef(sheet);
  latestSheet.current = sheet;
  const [acts, setActs] = useState(0);
  const settled = useArmed(acts);
  const unseen = useUnseen(view);

  const play: Play = {
    link,
    ownLink,
    view,
    seat,
    me,
    outbox,
    waiting,
    id: view.me.hero,
    side: me.side ?? "good",
    settled,
    act(command) {
      setActs(acts + 1);
      return perform(play, command);
    },
    open(content) {
      clearToast();
      setSheet({ content });
    },
    // A slow ack must not close a sheet that the player has opened since.
    close: () => latestSheet.current === sheet && setSheet({ content: null }),
  };

  const heard = useRef(false);
  // A battle or a question comes before whatever the player was doing.
  const interruptions = [unseen.battle?.ref, view.battle?.question?.id, view.phase === "ended" && "ended"];
  useArrivals(
    interruptions.flatMap((id) => (id ? [{ id }] : [])),
    () => {
      // A scan is newer than all that the stored view had missed.
      if (!heard.current && sheet.content && !view.battle?.question) return;
      clearToast();
      setSheet({ content: null });
      setTab("home");
    },
  );
  useLayoutEffect(() => {
    heard.current ||= link.status === "live";
  });
  useWaking(play, unseen.notices, (isNew) => {
    if (isNew) setSheet({ content: null });
    setTab("home");
    page.current?.scrollTo(0, 0);
  });

  useBackGesture(Boolean(sheet.content) || tab !== "home", sheet.content ? play.close : () => setTab("home"));

  const battle = tab === "home" && !removed && !battleMissed ? unseen.battle : null;
  const page = useRef<HTMLElement>(null);
  const scene = [
    tab,
    battle?.ref,
    view.battle?.question?.id,
    view.phase,
    me.status,
    me.work,
    me.entrenched,
    me.truces.length,
  ].join();
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [scene]);

  function chooseTab(chosen: Tab) {
    unseen.dismissBattle();
    setTab(chosen);
  }

  const Playing = { lobby: Lobby, running: Home, paused: Home, ended: Ending }[view.phase];
  const Front = removed && view.phase !== "ended" ? Removed : Playing;
  const notices = battle ? besideBattle(unseen.notices, battle) : unseen.notices;
  const asked = view.battle?.question && view.phase !== "ended" && !battleMissed;
  const Page = { home: Front, hero: HeroTab, allies: AlliesTab, news: NewsTab, rules: RulesTab }[tab];
  return (
    <PlayContext.Provider value={play}>
      <div class="phone" data-side={me.side ?? "none"}>
        <Banner />
        <aside class={`attention stack ${battle ? "beside-battle" : ""} ${asked ? "asking" : ""}`}>
          {children}
          {battleMissed ? <p class="strip">{battleWords.missed}</p> : <Question link={link} view={view} />}
          <LinkStatus link={link} />
          <PhaseStrip />
          <CallStatus link={ownLink} />
          <NoticeBoard
            notices={battle ? [...notices].reverse() : notices}
            onSeen={() => unseen.dismiss(notices)}
          />
          <FightReminder />
          {!asked && <Claims />}
          {!battle && <HeroOutbox />}
        </aside>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <main class="stack" ref={page} tabIndex={0}>
          {battle && view.phase === "ended" && <Result />}
          {tab === "home" && !battle && view.phase !== "ended" && <Running view={view} clock={link.clock} />}
          {battle ? <BattleScreen battle={battle} onDone={unseen.dismissBattle} /> : <Page />}
        </main>
        <TabBar tab={tab} onChoose={chooseTab} />
        <Fragment key={sheet}>{sheet.content}</Fragment>
        <FightCard />
      </div>
    </PlayContext.Provider>
  );
}
