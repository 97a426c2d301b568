import t from "#messages/desk/contact";
import units from "#messages/language/units";
import type { Seat } from "../../../generated/protocol";
import { inBadgeOrder } from "../../badges";
import type { LiveGame } from "../game/context";

/** Phones sleep in pockets all the time; only a longer silence is worth a look. */
const silenceMs = 120_000;
/** A page on the screen speaks every second. */
const lostMs = 8000;

type Reach = "connected" | "quiet" | "outOfReach" | "unheard";

export function agoText(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return t.ago({
    span: seconds < 60 ? units.seconds({ seconds }) : units.minutes({ minutes: Math.floor(seconds / 60) }),
  });
}

/** A page says when it is put away, so a silence with no such word is a lost signal. */
function reachOf({ put_away, online, last_contact }: Seat, now: number): Reach {
  if (last_contact === null) return "unheard";
  if (put_away) return "quiet";
  // A dead socket looks open for a while. Only a program, which says nothing of a screen, is judged by it.
  const heard = put_away === false ? now - last_contact < lostMs : online;
  return heard ? "connected" : "outOfReach";
}

export function contactText(seat: Seat, now: number): string {
  if (seat.bot) return "Bot";
  const reach = reachOf(seat, now);
  if (reach === "connected") return t.online;
  if (reach === "unheard") return seat.claimed ? t.unheard : t.noPhone;
  return `${t[reach]} · ${t.heard({ ago: agoText(now - (seat.last_contact ?? now)) })}`;
}

/** Whether the emergency stop has got to this person, by their own phone or by the one that they share. */
export function stopNews(seat: Seat, { seats, now }: LiveGame["desk"]): "seen" | "sent" | "missed" {
  const phones = [seat, seats[seat.lent_to ?? ""] ?? seat];
  if (phones.some(({ saw_stop }) => saw_stop)) return "seen";
  return phones.some((phone) => reachOf(phone, now) === "connected") ? "sent" : "missed";
}

/** False only for an added bot that nobody has claimed. */
export function isPerson(seat: Seat): boolean {
  return seat.person ?? !seat.bot;
}

/** Whether nobody but the referee can act for this seat. */
export function isPhoneless(seat: Seat): boolean {
  return !seat.claimed && !seat.lent_to && !seat.bot;
}

export function hasNoPhones({ view, ruleset }: LiveGame): boolean {
  return ruleset.hasNoPhones?.(view) ?? false;
}

/** The seats of those who have not left the game, by badge number. */
export function seatsPresent({ desk, view, ruleset }: LiveGame): [hero: string, Seat][] {
  return inBadgeOrder(desk.seats).filter(([hero]) => !ruleset.hasLeft(view, hero));
}

/** Whether a phone that should be playing has lost the signal in its player's hand, or not been heard for long. */
export function isSilent(hero: string, { desk, view, ruleset }: LiveGame): boolean {
  const seat = desk.seats[hero];
  if (!seat?.claimed || seat.bot || seat.lent_to) return false;
  if (view.phase === "ended" || ruleset.hasLeft(view, hero)) return false;
  const reach = reachOf(seat, desk.now);
  if (reach === "connected") return false;
  if (reach === "outOfReach" && seat.put_away === false) return true;
  return seat.last_contact === null || desk.now - seat.last_contact > silenceMs;
}
