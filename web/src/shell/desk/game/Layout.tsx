import cog from "icon:cog";
import bell from "icon:ringing-bell";
import scroll from "icon:scroll-unfurled";
import siren from "icon:siren";
import friends from "icon:three-friends";
import map from "icon:treasure-map";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import t from "#messages/desk/layout";
import { Icon } from "../../../lib/ui/Icon";
import { useFarApart } from "../inbox/FarApart";
import { Inbox } from "../inbox/Inbox";
import { openItems } from "../inbox/items";
import { useRinging } from "../inbox/ringing";
import { Feed } from "../journal/Feed";
import { Players } from "../players/Players";
import { Setup } from "../setup/Setup";
import { Alarms, WaysOn } from "./Alarms";
import { Bar } from "./Bar";
import { useLiveGame } from "./context";
import { EmergencyCalls, emergencyCalls } from "./EmergencyCalls";
import { GameTools } from "./GameTools";
import { RollCall } from "./RollCall";

const tabIcons = { table: map, players: friends, inbox: bell, feed: scroll, game: cog };
type Tab = keyof typeof tabIcons;

/** A laptop has room for the inbox and the journal beside every tab. */
function useWide(): boolean {
  const [query] = useState(() => matchMedia("(min-width: 64rem)"));
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setWide(query.matches);
    return () => {
      query.onchange = null;
    };
  }, [query]);
  return wide;
}

function BoardTab({ wide }: { wide: boolean }) {
  const { view, ruleset } = useLiveGame();
  if (view.phase === "lobby") return <Setup />;
  return (
    <>
      {ruleset.Board && <ruleset.Board />}
      {(wide || !ruleset.Board) && <Players />}
    </>
  );
}

export function Layout() {
  const { view, desk, ruleset } = useLiveGame();
  const wide = useWide();
  const [chosen, setChosen] = useState<Tab>("table");
  const tabs: Tab[] = wide ? ["table", "players", "game"] : ["table", "players", "inbox", "feed", "game"];
  const tab = tabs.includes(chosen) ? chosen : "table";
  const items = openItems(useLiveGame());
  const farApart = useFarApart();
  const calls = items.length + farApart.flags.length;
  const stopped = Boolean(view.emergency);
  const atRoll = stopped && tab === "table";
  const icons = { ...tabIcons, table: stopped ? siren : map };
  const tableName = view.phase === "lobby" ? t.setup : t.table;
  const nameOf = (each: Tab) => (each !== "table" ? t[each] : stopped ? t.roll : tableName);

  useLayoutEffect(() => {
    if (stopped) show("table");
  }, [stopped]);
  useRinging(items);
  useEffect(() => {
    document.title = `${calls > 0 ? `(${calls}) ` : ""}${view.game.name} · Heraldo`;
    return () => {
      document.title = "Heraldo";
    };
  }, [calls, view.game.name]);

  function show(next: Tab) {
    setChosen(next);
    scrollTo(0, 0);
  }

  return (
    <>
      <Bar>
        {wide && calls > 0 && (
          <span class="inbox-count" role="img" aria-label={`${t.inbox}: ${calls}`}>
            <Icon of={bell} />
            <span class="tally">{calls}</span>
          </span>
        )}
        <nav class="tabs">
          {tabs.map((each) => (
            <button key={each} type="button" aria-current={each === tab} onClick={() => show(each)}>
              <Icon of={icons[each]} />
              {nameOf(each)}
              {each === "inbox" && calls > 0 && <span class="tally">{calls}</span>}
            </button>
          ))}
        </nav>
      </Bar>
      <div class={`page game-desk ${emergencyCalls(desk).length > 0 ? "called" : ""}`}>
        <main class="stack">
          {atRoll ? <RollCall /> : <Alarms />}
          <WaysOn />
          {ruleset.Banners && <ruleset.Banners />}
          {ruleset.Notices && <ruleset.Notices />}
          {tab === "table" && <BoardTab wide={wide} />}
          {tab === "players" && <Players />}
          {tab === "inbox" && <Inbox farApart={farApart} />}
          {tab === "feed" && <Feed />}
          {tab === "game" && <GameTools />}
        </main>
        {wide && (
          <aside>
            <Inbox farApart={farApart} />
            <Feed />
          </aside>
        )}
      </div>
      <EmergencyCalls onSee={wide ? undefined : () => show("inbox")} />
    </>
  );
}
