import type { Replay, RulesetName } from "../generated/protocol";
import { Film } from "./film";
import { heroesTeller } from "./heroes/teller";
import { questTeller } from "./quest/teller";
import type { Teller } from "./teller";

const tellers: Record<RulesetName, (replay: Replay, lastView: object) => Teller> = {
  heroes: heroesTeller,
  quest: questTeller,
};

export function tellerOf(replay: Replay): Teller {
  const film = new Film(replay);
  return tellers[replay.summary.ruleset](replay, film.view(film.lastStep, 0));
}
