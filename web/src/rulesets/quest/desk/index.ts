import verbs from "#messages/quest-desk/verbs";
import type { QuestCommand, QuestEvent, QuestView } from "../../../generated/protocol";
import type { VerbsFor } from "../../../shell/desk/inbox/verbs";
import type { DeskRuleset } from "../../../shell/desk/ruleset";
import { joinStep } from "../../../shell/desk/setup/JoinStep";
import { startStep } from "../../../shell/desk/setup/StartStep";
import { tellQuestEvent } from "../events";
import { questRefusalText } from "../refusals";
import { Board, HeroDetails, HeroLine, OtherWays } from "./Board";
import { factsOf } from "./facts";
import { BackToSeat } from "./OwnSeat";
import { piles } from "./piles";
import { rulesStep } from "./RulesStep";

const join = joinStep(OtherWays);

/** The referee may well be playing, so until the end the journal names no card that stays in a hand. */
function tellDiscreetly(event: QuestEvent, view: QuestView): string | null {
  if (view.rules.open_hands || view.phase === "ended") return tellQuestEvent(event, view);
  if (event.type === "drew" || event.type === "offered") return null;
  return tellQuestEvent(event.type === "traded" ? { ...event, gave: undefined } : event, view);
}

export const desk: DeskRuleset<QuestView> = {
  steps: [rulesStep, join, startStep()],
  stepReached: (view) => (view.table.players.length > 0 ? join : rulesStep),
  tell: (event, view) => tellDiscreetly(event as QuestEvent, view),
  explain: questRefusalText,
  verbs: verbs satisfies VerbsFor<QuestCommand["do"]>,
  facts: factsOf,
  hasLeft: (view, hero) => view.heroes[hero]?.colour === null,
  piles,
  Board,
  Banners: BackToSeat,
  HeroLine,
  HeroDetails,
};
