import { StationRoll } from "../roll/StationRoll";
import { keepUrgent, useUrgent } from "./urgent";
import type { MarshalView } from "./view";

/** A mark shows as soon as it is made, also out of reach. */
export function Roll({ view }: { view: MarshalView }) {
  const { id, roll_call } = view.marshal;
  const seats = { ...view.roll };
  for (const { hero, command } of useUrgent(view)) {
    const seat = seats[hero];
    if (!seat || command.do !== "report_safe" || command.roll_call !== roll_call) continue;
    const { safe = true, member } = command;
    const members = seat.members.map((child) => (member && member !== child.id ? child : { ...child, safe }));
    seats[hero] = { ...seat, safe, members };
  }
  const mark = (hero: string, safe: boolean, member?: number) =>
    keepUrgent(view, { do: "report_safe", as: hero, safe, member, roll_call });
  return <StationRoll seats={seats} marshals={view.marshals} me={id} mark={roll_call ? mark : undefined} />;
}
