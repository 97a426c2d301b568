import { useEffect, useState } from "preact/hooks";
import type { CityId, HeroesEvent, HeroesView, Side } from "../../../../generated/protocol";
import { asHttpError } from "../../../../lib/http";
import { recall, remember } from "../../../../lib/storage";
import { api } from "../../../../shell/desk/api";
import { heroesPresent, useHeroesGame } from "../game";

/** A deal that is only on the referee's device so far. */
export interface Proposal {
  sides: Record<string, Side>;
  good_home: CityId;
}

/** The server places whoever `settled` leaves out. */
async function propose(game: string, settled: Proposal | null): Promise<Proposal | null> {
  const body = { do: "deal", ...settled } as const;
  const { events } = await api("POST /api/games/{game}/preview", { path: { game }, body });
  const dealt = (events as HeroesEvent[]).find((event) => event.type === "sides_dealt");
  if (!dealt) return null;
  const seats = [...dealt.good.map((hero) => [hero, "good"]), ...dealt.evil.map((hero) => [hero, "evil"])];
  return { sides: Object.fromEntries(seats), good_home: dealt.good_home };
}

function among(present: string[], proposal: Proposal | null): Proposal | null {
  if (!proposal) return null;
  const seats = Object.entries(proposal.sides).filter(([hero]) => present.includes(hero));
  return { ...proposal, sides: Object.fromEntries(seats) };
}

const keyOf = (game: string) => `deal.${game}`;

/** The sides as the referee left them on this device, if any were proposed. */
export function keptProposal(game: string, view: HeroesView): Proposal | null {
  const present = heroesPresent(view).map(([id]) => id);
  return among(present, recall<Proposal | null>(keyOf(game), null));
}

/** Nobody changes side but by the referee's hand: not when others come or go, nor on a reload. */
export function useProposal() {
  const { game, view, ruleset, cutOff } = useHeroesGame();
  const key = keyOf(game);
  const [kept, setKept] = useState(() => recall<Proposal | null>(key, null));
  const [problem, setProblem] = useState("");
  const [shuffling, setShuffling] = useState(false);
  const present = heroesPresent(view).map(([id]) => id);
  const proposal = among(present, kept);

  function setProposal(next: Proposal | null) {
    remember(key, next);
    setKept(next);
  }

  const complete = proposal !== null && present.every((hero) => hero in proposal.sides);
  useEffect(() => {
    if (complete && !shuffling) return setProblem("");
    let wanted = true;
    async function ask() {
      try {
        const next = await propose(game, shuffling ? null : proposal);
        if (!wanted) return;
        setProposal(next);
        setShuffling(false);
      } catch (error) {
        if (wanted) setProblem(ruleset.explain(asHttpError(error)));
      }
    }
    void ask();
    return () => {
      wanted = false;
    };
  }, [game, present.join(), kept, shuffling, cutOff]);

  return { proposal, setProposal, problem, shuffle: () => setShuffling(true) };
}
