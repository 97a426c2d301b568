import { useState } from "preact/hooks";
import t from "#messages/print/page";
import type { HeroesView } from "../../../generated/protocol";
import { usePolled } from "../../../lib/polling";
import { pageRuleset } from "../../../shell/addresses";
import { api } from "../../../shell/desk/api";
import { ServerContext } from "../../../shell/desk/server";
import { Waiting } from "../../../shell/desk/ui/Waiting";
import { adoptTheme } from "../theme";
import type { Codes } from "./kit";
import { type KitData, PrintKit } from "./PrintKit";

const badgesPerPage = 8;
const fewestSpares = 2;

/** Enough for those who have joined or are expected, with spares to fill the last page. */
function headcount(view: HeroesView): { players: number; badges: number } {
  const heroes = Object.values(view.heroes);
  const gone = heroes.filter((hero) => hero.status === "removed").length;
  const players = Math.max(heroes.length - gone, view.rules.props.heroes);
  const spares = Math.max(fewestSpares, Math.ceil(players / 10));
  return { players, badges: Math.ceil((players + spares) / badgesPerPage) * badgesPerPage + gone };
}

/** A code never changes once it is made, so they are asked for again only when more are needed. */
async function loadKit(game: string, last: KitData | null): Promise<KitData | null> {
  const path = { game };
  const [server, desk, reply] = await Promise.all([
    api("GET /api/server"),
    api("GET /api/games/{game}/desk", { path }),
    api("GET /api/games/{game}/view", { path }),
  ]);
  const view = reply.view as HeroesView;
  if (view.game.ruleset !== pageRuleset) return null;
  const { players, badges } = headcount(view);
  const unchanged =
    last?.codes.badges.length === badges && JSON.stringify(last.view.props) === JSON.stringify(view.props);
  const codes: Codes = unchanged
    ? last.codes
    : await api("POST /api/games/{game}/codes", { path, body: { badges } });
  // After the view, since the plan follows its counts. Without it the rest can still be printed.
  const field = await api("GET /api/games/{game}/field", { path }).catch(() => null);
  return { game, server, url: server.url, desk, view, codes, players, plan: field?.plan };
}

export function App() {
  const [game] = useState(() => new URLSearchParams(location.search).get("game") ?? "none");
  const [otherRuleset, setOtherRuleset] = useState(false);
  const { value, error, refresh } = usePolled<KitData | null>(async (last) => {
    const data = await loadKit(game, last);
    setOtherRuleset(!data);
    return data;
  }, 3000);
  adoptTheme(value?.view);

  if (!value) {
    return (
      <Waiting error={error}>
        {otherRuleset && <p class="notice">{t.heroesOnly}</p>}
        {(error || otherRuleset) && <a href="/referee">{t.desk}</a>}
      </Waiting>
    );
  }
  return (
    <ServerContext.Provider value={{ ...value.server, refresh }}>
      <PrintKit data={value} refresh={refresh} />
    </ServerContext.Provider>
  );
}
