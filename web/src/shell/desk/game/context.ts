import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, CommandEnvelope, Desk } from "../../../generated/protocol";
import type { Link } from "../../../lib/link/link";
import type { Clock } from "../../../lib/ui/Countdown";
import type { Narrator } from "../../story/entries";
import type { GameView } from "../../view";
import type { Journal } from "../journal/journal";
import type { DeskRuleset } from "../ruleset";

export type DeskCommand = Command & Pick<CommandEnvelope, "as">;

/** One game as the referee has it at hand. */
export interface LiveGame<View extends GameView = GameView> {
  game: string;
  view: View;
  desk: Desk;
  journal: Journal;
  ruleset: DeskRuleset;
  narrator: Narrator;
  link: Link<GameView, DeskCommand>;
  /** Game time, which stands still while the server is out of reach. */
  clock: Clock;
  cutOff: boolean;
  /** When the server was last heard, by this device's clock. */
  heardOn: number;
  /** Whether a player can be added or removed. */
  seatsOpen: boolean;
  /** A command from this desk has reached everyone, and the server has yet to save it. */
  unsaved: boolean;
  noteUnsaved(): void;
  nameOf(hero: string): string;
  /** Fetches the desk and the journal now. */
  refresh(): void;
  /** Shows a dialog, in place of the one that is open. */
  open(dialog: ComponentChildren): void;
  close(): void;
  dialogOpen: boolean;
}

export const LiveGameContext = createContext<LiveGame | null>(null);

export function useLiveGame<View extends GameView = GameView>(): LiveGame<View> {
  const liveGame = useContext(LiveGameContext);
  if (!liveGame) throw new Error("useLiveGame needs a GameDesk around it");
  return liveGame as LiveGame<View>;
}
