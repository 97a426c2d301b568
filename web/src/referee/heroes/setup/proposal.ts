import { useEffect, useState } from "preact/hooks";
import type { CityId, HeroesEvent, Side } from "../../../generated/protocol";
import { asHttpError } from "../../../shared/http";
import { api } from "../../api";
import { heroesPresent, useHeroesTable } from "../table";

/** A deal that is only on the referee's screen so far. */
export interface Proposal {
  sides: Record<string, Side>;
  good_home: CityId;
}

async function propose(game: string): Promise<Proposal | null> {
  const { events } = await api("POST /api/games/{game}/preview", { path: { game }, body: { do: "deal" } });
  const dealt = (events as HeroesEvent[]).find((event) => event.type === "sides_dealt");
  if (!dealt) return null;
  const seats = [...dealt.good.map((hero) => [hero, "good"]), ...dealt.evil.map((hero) => [hero, "evil"])];
  return { sides: Object.fromEntries(seats), good_home: dealt.good_home };
}

/** The server's proposal, asked for again on `shuffle` and whenever somebody comes or goes. */
export function useProposal() {
  const { game, view, ruleset } = useHeroesTable();
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const [problem, setProblem] = useState("");
  const [shuffles, setShuffles] = useState(0);
  const present = heroesPresent(view)
    .map(([id]) => id)
    .join();

  useEffect(() => {
    let wanted = true;
    function show(next: Proposal | null, why = "") {
      if (!wanted) return;
      setProposal(next);
      setProblem(why);
    }
    propose(game).then(show, (error) => show(null, ruleset.explain(asHttpError(error))));
    return () => {
      wanted = false;
    };
  }, [game, ruleset, present, shuffles]);

  return { proposal, setProposal, problem, shuffle: () => setShuffles(shuffles + 1) };
}
