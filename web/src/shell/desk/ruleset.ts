import type { ComponentChildren, ComponentType } from "preact";
import type { Entry, GameEvent } from "../../generated/protocol";
import type { Refusal } from "../../lib/link/outbox";
import type { GameView } from "../view";
import type { LiveGame } from "./game/context";
import type { LastState, Pile } from "./paper/piles";

/** One line of the state in plain words. A preview shows those that differ. */
export interface Fact {
  /** Names the same fact in another view of the game. */
  key: string;
  subject: string;
  label: string;
  value: string;
}

export interface SetupStep {
  title(): string;
  icon: string;
  Body: ComponentType;
  /** Gives the step a tick. */
  isDone?(liveGame: LiveGame): boolean;
  /** The way on is not offered until the step is done. */
  required?: boolean;
}

/** Something in the game itself that waits in the inbox for the referee's word. */
export interface Matter {
  kind: "matter";
  id: string;
  /** `place` is its position in the inbox. */
  card(place: number): ComponentChildren;
}

export interface HeroProps {
  hero: string;
}

/** All that the desk asks of a ruleset. `deskRulesetOf` fills in whatever one leaves out. */
export interface DeskRuleset<View extends GameView = GameView> {
  steps: readonly SetupStep[];
  /** Whether marshals act for the players, so that nobody waits for their phones. */
  hasNoPhones?(view: View): boolean;
  /** The steps of such a game. */
  stepsWithoutPhones?: readonly SetupStep[];
  /** The step that a lobby has come to. */
  stepReached(view: View): SetupStep;
  tell(event: GameEvent, view: View): string | null;
  /** The events of an entry that get a sentence, if not all. */
  worthTelling?(entry: Entry): readonly GameEvent[];
  explain(refusal: Refusal): string;
  /** Its own commands, as in "tried to…". */
  verbs?: Readonly<Record<string, string>>;
  facts?(view: View): Fact[];
  /** Those whom an announcement can address together, with their names. */
  sides?(): [string, string][];
  sideOf?(view: View, hero: string): string | null;
  /** Whether nobody should expect to hear from this hero. */
  hasLeft(view: View, hero: string): boolean;
  /** Whether the game is paused on a result, and so cannot be resumed. */
  awaitsVerdict?(view: View): boolean;
  /** Higher for a hero whose state the referee is likelier to need. */
  urgency?(view: View, hero: string): number;
  lastPlace?(view: View, hero: string): string | null;
  /** For a ruleset whose field can have a plan. */
  placeName?(place: string, view?: View): string;
  /** For a ruleset in which not only players fight. */
  nameOf?(view: View, id: string): string;
  /** The props at which a marshal can stand. Without it, the ruleset has no stations. */
  posts?(view: View): { needed: string[]; others: string[] };
  matters?(view: View): Matter[];
  /** The entry that began what this one only carries on, such as a battle. */
  causeOf?(entry: Entry, journal: readonly Entry[]): Entry | undefined;
  entryIcon?(entry: Entry): string | undefined;
  /** The pages to go on with when the server is lost, or none if there is nothing to go on with. */
  piles?(last: LastState<View>): Pile[];
  /** Under an entry's sentences: the figures behind them. */
  EntryDetails?: ComponentType<{ entry: Entry }>;
  /** Under the list of games. */
  HomePanel?: ComponentType;
  Board?: ComponentType;
  /** Above every tab: what cannot wait. */
  Banners?: ComponentType;
  /** Under the alarms: what should be seen to soon. */
  Notices?: ComponentType;
  /** What the result would be if the game ended now. Without it, nobody would win. */
  Outlook?: ComponentType;
  /** More panels for the game's own tab. */
  Tools?: ComponentType;
  HeroLine?: ComponentType<HeroProps>;
  HeroDetails?: ComponentType<HeroProps>;
  HeroCorrections?: ComponentType<HeroProps>;
}
