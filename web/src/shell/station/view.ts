import type { CommandEnvelope, HostCommand, StationLogin } from "../../generated/protocol";
import type { Link } from "../../lib/link/link";
import type { GameView } from "../view";

export interface StationProps {
  login: StationLogin & { game: string };
  /** Asks the server again who this is, and in which game. */
  refresh(): void;
}

/** What the shell knows of a marshal's view, in any ruleset. */
export type MarshalView = GameView & Required<Pick<GameView, "marshal" | "marshals">>;

export type MarshalLink<View extends MarshalView = MarshalView> = Pick<
  Link<View, HostCommand & CommandEnvelope>,
  "view" | "viewpoint" | "status" | "serverStopped" | "transport" | "clock" | "send" | "age" | "connections"
> & { readonly pending: readonly { command: { do: string } }[] };

/** Where this browser keeps something of its station. It all goes when the marshal or the game does. */
export const stationKey = (what: string) => `station.${what}`;
