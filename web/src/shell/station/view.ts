import type { StationLogin } from "../../generated/protocol";
import type { HostLink } from "../phone/links";
import type { GameView } from "../view";

export interface StationProps {
  login: StationLogin & { game: string };
  /** Asks the server again who this is, and in which game. */
  refresh(): void;
}

/** What the shell knows of a marshal's view, in any ruleset. */
export type MarshalView = GameView & Required<Pick<GameView, "marshal" | "marshals">>;

export type MarshalLink = HostLink<MarshalView>;

/** Where this browser keeps something of its station. It all goes when the marshal or the game does. */
export const stationKey = (what: string) => `station.${what}`;
