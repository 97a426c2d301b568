import guardianWords from "#messages/guardians/desk";
import verbs from "#messages/heroes-desk/verbs";
import type { Entry, HeroesCommand, HeroesEvent, HeroesView } from "../../../generated/protocol";
import type { VerbsFor } from "../../../shell/desk/inbox/verbs";
import type { DeskRuleset } from "../../../shell/desk/ruleset";
import { joinStep } from "../../../shell/desk/setup/JoinStep";
import { startStep } from "../../../shell/desk/setup/StartStep";
import { isWalkingHome } from "../conditions";
import { fighterName, findGuardian, guardianId, guardiansIn, isGuardian } from "../guardians";
import { cityIds, propName } from "../names";
import { worthTelling } from "../story/entries";
import { tellEvent } from "../story/events";
import { Banners, Outlook } from "./board/Banners";
import { BattleDetails } from "./board/BattleDetails";
import { Board } from "./board/Board";
import { claimsToSettle } from "./board/ClaimCard";
import { HeroCard } from "./board/HeroCard";
import { HeroLine } from "./board/HeroLine";
import { HeroCorrections } from "./corrections/HeroCorrections";
import { entryIcon } from "./entry-icons";
import { factsOf } from "./facts";
import { isDealt, sideOptions, wholeHero } from "./game";
import { PlannerLink } from "./map/PlannerLink";
import { piles } from "./paper/piles";
import { deskRefusalText } from "./refusals";
import { ImportRoster } from "./roster/ImportRoster";
import { DealChecks, dealStep } from "./setup/DealStep";
import { MarshalChecks, marshalsStep } from "./setup/MarshalsStep";
import { namesStep } from "./setup/NamesStep";
import { printStep } from "./setup/PrintStep";
import { propsStep } from "./setup/PropsStep";
import { PaperCheck, Reprint } from "./setup/Reprint";
import { rulesStep } from "./setup/RulesStep";
import { Tools } from "./Tools";

const join = joinStep(ImportRoster);
const start = startStep(DealChecks, MarshalChecks, PaperCheck);

/** An answer, given or timed out, belongs to the latest battle that its hero began or met. */
function battleOf(entry: Entry, journal: readonly Entry[]): Entry | undefined {
  const events = (each: Entry) => (each.events ?? []) as HeroesEvent[];
  const answerer = events(entry).find((event) => event.type === "question_closed")?.hero;
  if (!answerer || (entry.kind === "command" && entry.command?.do !== "choose")) return undefined;
  const beginsIt = (event: HeroesEvent) =>
    event.type === "battle_began" && (event.hero === answerer || event.target === answerer);
  const before = journal.filter((each) => each.entry < entry.entry && each.standing === "live");
  return before.filter((each) => events(each).some(beginsIt)).pop();
}

export const desk: DeskRuleset<HeroesView> = {
  steps: [rulesStep, propsStep, printStep, join, dealStep, start],
  hasNoPhones: (view) => view.rules.no_phones,
  // The cards show names and sides, so the printing comes last.
  stepsWithoutPhones: [rulesStep, propsStep, namesStep, dealStep, marshalsStep, printStep, start],
  stepReached(view) {
    if (isDealt(view)) return view.rules.no_phones ? marshalsStep : start;
    if (Object.keys(view.heroes).length === 0) return rulesStep;
    return view.rules.no_phones ? namesStep : join;
  },
  tell: (event, view) => tellEvent(event as HeroesEvent, view),
  worthTelling,
  explain: deskRefusalText,
  verbs: verbs satisfies VerbsFor<HeroesCommand["do"]>,
  facts: factsOf,
  sides: sideOptions,
  sideOf: (view, hero) => view.heroes[hero]?.side ?? null,
  hasLeft: (view, hero) => view.heroes[hero]?.status === "removed",
  awaitsVerdict: (view) => view.victory_pending,
  urgency(view, id) {
    const hero = wholeHero(view, id);
    if (hero?.in_battle) return 4;
    // These two stay out of play until they report, and may not know it.
    return hero && isWalkingHome(hero) ? 2 : 0;
  },
  lastPlace(view, hero) {
    const place = view.heroes[hero]?.last_place;
    return place ? propName(place) : null;
  },
  placeName: (place, view) =>
    isGuardian(place) ? (findGuardian(view ?? {}, place)?.name ?? guardianWords.one) : propName(place),
  nameOf: fighterName,
  posts: (view) => ({
    needed: [...cityIds.map((city) => `city:${city}`), ...guardiansIn(view).map(guardianId)],
    others: Array.from({ length: view.props.mines }, (_, index) => `mine:${index + 1}`),
  }),
  matters: claimsToSettle,
  causeOf: battleOf,
  entryIcon,
  piles,
  EntryDetails: BattleDetails,
  HomePanel: PlannerLink,
  Board,
  Banners,
  Outlook,
  Tools,
  Notices: Reprint,
  HeroLine,
  HeroDetails: HeroCard,
  HeroCorrections,
};
