import type { ComponentChild, ComponentType } from "preact";
import type { Replay, RulesetName } from "../generated/protocol";
import type { DeskRuleset } from "./desk/ruleset";
import type { PhoneProps } from "./phone/links";
import type { ReplayRuleset } from "./replay/ruleset";
import type { StageProps } from "./screen/Screen";
import type { StationProps } from "./station/view";
import type { GameView } from "./view";

/**
 * What a ruleset's `index.ts` gives the pages. It imports each part by the part's own name, as in
 * `import { desk } from "./desk"`, so that the build can leave it out of every page that does not show it.
 */
export interface Ruleset {
  title(): string;
  icon: string;
  /** Once the game has started nobody joins or leaves, and a latecomer can only take a bot's seat. */
  fixedSeats?: boolean;
  /** Takes on the names, icons and colours of the game on the desk. With no view, it drops them. */
  adopt?(view?: GameView): void;
  /** `simplePhone` makes one from a single component. */
  phone: ComponentType<PhoneProps>;
  desk?: Partial<DeskRuleset>;
  /** What a marshal sees, where adults can enter what the players do. */
  station?: ComponentType<StationProps>;
  screen?(props: StageProps<GameView>): ComponentChild;
  /** `lastView` is the whole game at the replay's last step. */
  replay?(replay: Replay, lastView: object): Partial<ReplayRuleset>;
  /** The house rules that hold typed text, each as it is with none: for a replay whose names are taken out. */
  blankRules?: Readonly<Record<string, unknown>>;
  /** Pages of its own, which are built only if it has them. */
  print?: ComponentType;
  field?: ComponentType;
}

export type Rulesets = Readonly<Record<RulesetName, Ruleset>>;
