import projector from "icon:film-projector";
import histogram from "icon:histogram";
import knapsack from "icon:knapsack";
import laurels from "icon:laurels-trophy";
import scroll from "icon:scroll-unfurled";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import common from "#messages/common/controls";
import t from "#messages/replay/theatre";
import type { Replay } from "../../generated/protocol";
import { language } from "../../lib/messages/messages";
import { Icon } from "../../lib/ui/Icon";
import { LanguageSwitch, ThemeSwitch } from "../../lib/ui/Switches";
import type { Rulesets } from "../ruleset";
import { type Moment, momentAt, readAddress, type Tab, tabs, writeAddress } from "./address";
import { ChartsTab } from "./ChartsTab";
import { type OpenReplay, ReplayContext } from "./context";
import { replayRulesetOf } from "./default-ruleset";
import { ExportTab } from "./export/ExportTab";
import { useNaming } from "./export/names";
import { usePlayback } from "./playback";
import { Recording } from "./recording";
import { StoryTab } from "./StoryTab";
import { SummaryTab } from "./SummaryTab";
import { storyKnownTo } from "./story";
import { Timeline } from "./Timeline";
import { WatchTab } from "./WatchTab";

const tabIcons: Record<Tab, string> = {
  summary: laurels,
  watch: projector,
  story: scroll,
  charts: histogram,
  keep: knapsack,
};

/** Safari allows only so many changes of address in a minute. */
const settleMs = 350;

export function Theatre({ original, rulesets }: { original: Replay; rulesets: Rulesets }) {
  const naming = useNaming(original, rulesets[original.summary.ruleset]);
  const { replay } = naming;
  const recording = useMemo(() => new Recording(replay), [replay.steps]);
  const [opening] = useState(() => readAddress(recording));
  const viewpointOf = (side = "") => replay.sides.indexOf(side) + 1;
  const [tab, setTab] = useState<Tab>(opening.tab ?? (opening.moment ? "watch" : "summary"));
  const [viewpoint, setViewpoint] = useState(viewpointOf(opening.side));
  const playback = usePlayback(recording, opening.moment ?? momentAt(recording, 0));
  const { moment, playing, seek, setPlaying } = playback;

  const address = writeAddress(recording, { tab, moment, side: replay.sides[viewpoint - 1] });
  const shown = useRef({ tab, address });
  shown.current = { tab, address };

  function open(next: Tab) {
    setTab(next);
    setPlaying(false);
    scrollTo(0, 0);
  }

  /** Each tab gets a place in the browser's history, so that Back returns to the one before. */
  function turnTo(next: Tab, at?: Moment) {
    if (next !== shown.current.tab) {
      history.replaceState(null, "", shown.current.address);
      history.pushState(
        null,
        "",
        writeAddress(recording, { ...readAddress(recording), tab: next, ...(at && { moment: at }) }),
      );
    }
    if (at) seek(at);
    open(next);
  }

  const ruleset = useMemo(
    () => replayRulesetOf(rulesets[replay.summary.ruleset], replay),
    [replay, language()],
  );
  const openReplay = useMemo<OpenReplay>(() => {
    return {
      ...naming,
      recording,
      ruleset,
      viewpoint,
      setViewpoint,
      watch: (wanted) => turnTo("watch", wanted),
      story: storyKnownTo(replay.story, viewpoint),
    };
  }, [naming, ruleset, viewpoint]);

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", address), settleMs);
    return () => clearTimeout(timer);
  }, [playing || address]);

  useEffect(() => {
    document.title = `${replay.summary.name} · Heraldo`;
  }, [replay]);

  useEffect(() => {
    function follow() {
      const asked = readAddress(recording);
      if (asked.moment) seek(asked.moment);
      setViewpoint(viewpointOf(asked.side));
      open(asked.tab ?? "watch");
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [recording]);

  return (
    <ReplayContext.Provider value={openReplay}>
      <header class="replay-header">
        <h1>{replay.summary.name}</h1>
        <nav aria-label={t.tabs}>
          {tabs.map((each) => (
            <button key={each} type="button" aria-current={each === tab} onClick={() => turnTo(each)}>
              <Icon of={tabIcons[each]} />
              {t[each]}
            </button>
          ))}
        </nav>
      </header>
      <main class={`theatre ${tab}`}>
        {tab === "summary" && <SummaryTab />}
        {tab === "watch" && <WatchTab moment={moment} address={address} />}
        {tab === "story" && <StoryTab step={moment.step} />}
        {tab === "charts" && (
          <ChartsTab timeMs={moment.timeMs} onPick={(time) => seek(momentAt(recording, time))} />
        )}
        {tab === "keep" && <ExportTab />}
      </main>
      <footer class="credits">
        <LanguageSwitch />
        <ThemeSwitch />
        <small>{common.credits}</small>
      </footer>
      {(tab === "watch" || tab === "charts") && <Timeline playback={playback} />}
    </ReplayContext.Provider>
  );
}
