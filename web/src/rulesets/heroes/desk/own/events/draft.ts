// An event while its form is being filled in, and the ideas that it can start from.

import ideaWords from "#messages/heroes-events/ideas";
import t from "#messages/heroes-events/problems";
import type { Effect, ProclamationFields, Side } from "../../../../../generated/protocol";
import { isWholeWithin, isWithin } from "../../../../../lib/numbers";

export interface Draft {
  title: string;
  text: string;
  kind: Effect["kind"] | "none";
  mine: number;
  factor: number;
  side: Side;
  amount: number;
  /** NaN for an event with no length. */
  minutes: number;
  /** `null` for now. */
  atMinute: number | null;
}

export const longest = { title: 80, text: 500 };
const minutesInDay = 1440;

const ideaEffects: Record<keyof typeof ideaWords, Effect> = {
  halfTime: { kind: "truce" },
  caveIn: { kind: "close_mine", mine: 1 },
  callToArms: { kind: "recruits", factor: 2 },
  manyHands: { kind: "work", factor: 0.5 },
  dawn: { kind: "bonus", side: "good", amount: 3 },
  redMoon: { kind: "bonus", side: "evil", amount: 3 },
};

export function ideas(): ProclamationFields[] {
  return (Object.keys(ideaEffects) as (keyof typeof ideaEffects)[]).map((key) => ({
    title: ideaWords[key].title,
    text: ideaWords[key].text,
    effect: ideaEffects[key],
    seconds: 300,
  }));
}

const inMinutes = (seconds: number) => Number((seconds / 60).toFixed(5));
const inSeconds = (minutes: number) => Math.round(minutes * 6000) / 100;

export function draftOf({ title, text = "", effect, seconds, at_seconds }: ProclamationFields): Draft {
  const figures = { kind: "none", mine: 1, factor: 2, side: "good", amount: 3 } as const;
  return {
    ...figures,
    ...effect,
    title,
    text,
    minutes: seconds === undefined ? Number.NaN : inMinutes(seconds),
    atMinute: at_seconds === undefined ? null : inMinutes(at_seconds),
  };
}

export function effectOf({ kind, mine, factor, side, amount }: Draft): Effect | undefined {
  if (kind === "close_mine") return { kind, mine };
  if (kind === "recruits" || kind === "work") return { kind, factor };
  if (kind === "bonus") return { kind, side, amount };
  return kind === "truce" ? { kind } : undefined;
}

export function fieldsOf(draft: Draft): ProclamationFields {
  return {
    title: draft.title.trim(),
    text: draft.text.trim() || undefined,
    effect: effectOf(draft),
    seconds: Number.isNaN(draft.minutes) ? undefined : inSeconds(draft.minutes),
    at_seconds: draft.atMinute === null ? undefined : inSeconds(draft.atMinute),
  };
}

export function problemWith({ kind, mine, factor, amount, minutes, atMinute }: Draft): string {
  if (atMinute !== null && !isWithin(atMinute, 0, minutesInDay)) return t.minute({ most: minutesInDay });
  if (kind === "close_mine" && !isWholeWithin(mine, 1, 1000)) return t.mine;
  if ((kind === "recruits" || kind === "work") && !isWithin(factor, 0.01, 100)) return t.factor;
  if (kind === "bonus" && !isWholeWithin(amount, -100, 100)) return t.amount;
  const needsLength = kind !== "none" || !Number.isNaN(minutes);
  return needsLength && !isWithin(minutes, 0.001, minutesInDay) ? t.length({ most: minutesInDay }) : "";
}
