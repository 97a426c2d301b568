import t from "#messages/heroes-phone/notices";
import type { Battle, HeroesEvent, NewsItem } from "../../../generated/protocol";
import type { AlertKind } from "../../../lib/alerts";
import type { Disputable } from "../../../shell/phone/Calls";
import { refereeMessages } from "../../../shell/phone/referee-messages";
import { useSeen } from "../../../shell/phone/seen";
import { tellEvent } from "../story/events";
import { ally, type OwnView, storageKey } from "./play";
import { eventNotices, recruitsEvent } from "./proclaimed";

/** A line of the hero's news. One with an `alert` stays on screen until the player has seen it. */
export interface Notice {
  id: string;
  at_ms: number;
  text: string;
  alert: AlertKind | null;
  /** Absent for the referee's own words. */
  event?: HeroesEvent;
  /** The entry that it came from. */
  ref?: string;
}

function alertFor({ event, at_ms, ref }: NewsItem, view: OwnView): AlertKind | null {
  const aimedAtMe = "target" in event && event.target === view.me.hero;
  switch (event.type) {
    case "work_finished":
    case "back_in_play":
    case "truce_ended":
    case "cooldown_ended":
      return "done";
    case "robbed":
    case "spied":
    case "shadowed":
    case "frozen":
    case "parleyed":
      return aimedAtMe ? "danger" : "notice";
    case "resource_given":
    case "artifact_given":
    case "regiment_given":
      return aimedAtMe ? "notice" : null;
    case "city_fell":
      return event.side === view.heroes[view.me.hero]?.side ? "done" : "danger";
    case "work_lost":
      // Alone in its entry, it was abandoned, and the player knows.
      return view.news.filter((other) => other.ref === ref).length > 1 ? "notice" : null;
    case "claim_denied":
      return aimedAtMe ? "notice" : null;
    case "claim_unanswered":
    case "side_changed":
      return "notice";
    case "battle_decided":
      // The latest battle has a screen of its own; an earlier one may have been slept through.
      return at_ms < (view.battle?.at_ms ?? 0) ? "notice" : null;
    default:
      return null;
  }
}

/** How a recruit's dice came to its units. */
function working({ event, at_ms }: NewsItem, view: OwnView): string {
  if (event.type !== "recruited") return "";
  const { faces, units } = event;
  // The highest tier comes one at a time, with no dice.
  const rolled = faces.reduce((sum, face) => sum + face, 0) || 1;
  const why = recruitsEvent(view, at_ms) ?? t.horde({ factor: units / rolled });
  const steps = [faces.join(" + "), units === rolled ? "" : why].filter(Boolean);
  return steps.length > 0 ? ` (${steps.join(", ")})` : "";
}

/** What has happened to the hero and what the referee has said, oldest first. */
export function allNotices(view: OwnView): Notice[] {
  const news = view.news.flatMap((item) => {
    const text = tellEvent(item.event, view);
    return text ? [{ ...item, text: text + working(item, view), alert: alertFor(item, view) }] : [];
  });
  const messages = refereeMessages(view).map((message) => ({ ...message, alert: "notice" as const }));
  return [...news, ...messages, ...eventNotices(view)].sort((one, other) => one.at_ms - other.at_ms);
}

const contestable = ["battle_began", "robbed", "spied", "shadowed", "frozen", "parleyed", "city_fell"];

const isFieldFight = (event: HeroesEvent) => event.type === "battle_decided" && event.how === "conceded";

/** The battles, skills and captures that the player may dispute, newest first. */
export function disputables(view: OwnView): Disputable[] {
  return view.news
    .filter(({ event }) => contestable.includes(event.type) || isFieldFight(event))
    .filter(({ ref }, index, all) => all.findIndex((other) => other.ref === ref) === index)
    .map(({ ref, event }) => ({ ref, text: tellEvent(event, view) ?? "" }))
    .reverse();
}

/** The lost Diplomacy that a battle began with, if it did. */
export function parleyBefore({ ref }: Battle, view: OwnView) {
  const event = view.news.find((item) => item.ref === ref && item.event.type === "parleyed")?.event;
  return event?.type === "parleyed" ? event : undefined;
}

const isItsParley = ({ event, ref }: Notice, battle: Battle | null) =>
  event?.type === "parleyed" && ref === battle?.ref;

/** The notices to show above a battle. A question needs the room, and gives way only to the referee. */
export function besideBattle(notices: Notice[], battle: Battle): Notice[] {
  return notices.filter((notice) => (battle.question ? !notice.event : !isItsParley(notice, battle)));
}

/** A battle's outcome is news again if a correction changes it. */
const battleId = ({ ref, winner }: Battle) => `battle ${ref} ${winner}`;

/** What the player has still to look at, and the ways to say that they have. */
export function useUnseen(view: OwnView) {
  const all = allNotices(view);
  const { battle } = view;
  // The loser is out of the battle while the winner may still be choosing.
  const finished = battle && (battle.over || !ally(view, view.me.hero).in_battle) ? battleId(battle) : null;
  const past = [...all.map(({ id }) => id), ...(finished ? [finished] : [])];
  const seen = useSeen(storageKey(view, "seen"), past);
  const notices = all.filter(({ id, alert }) => alert && !seen.has(id));
  const told = all.filter(
    (notice) => (notice.event?.type === "battle_decided" && !notice.alert) || isItsParley(notice, battle),
  );
  return {
    notices,
    battle: finished && seen.has(finished) ? null : battle,
    dismiss: (read: Notice[]) => seen.add(...read.map(({ id }) => id)),
    dismissBattle: () => finished && seen.add(finished, ...told.map(({ id }) => id)),
  };
}
