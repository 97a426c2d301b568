// What the referee's events do, for the figures that a page shows. They run out by the page's own clock.
import bell from "icon:ringing-bell";
import hands from "icon:shaking-hands";
import type { Effect, HeroesView, Proclamation } from "../../../generated/protocol";
import { type Clock, useTicking } from "../../../lib/ui/Countdown";
import { buildingIcons, icons } from "../icons";

export type Proclaimed = Pick<HeroesView, "proclamations">;

export function isRunning({ running, until_ms }: Proclamation, nowMs: number): boolean {
  return running && nowMs < (until_ms ?? 0);
}

export function runningAt({ proclamations = [] }: Proclaimed, nowMs: number): Proclamation[] {
  return proclamations.filter((each) => isRunning(each, nowMs));
}

/** Draws its component again when an event runs out, even with no word from the server. */
export function useRunningOut(view: Proclaimed, clock: Clock): void {
  useTicking(() => runningAt(view, clock.now()).length);
}

/** As on the server. */
const largestProduct = 1000;

export function effectsAt(view: Proclaimed, nowMs: number) {
  const all = { closed: [] as number[], recruits: 1, work: 1, bonus: { good: 0, evil: 0 }, truce: false };
  for (const { effect } of runningAt(view, nowMs)) {
    if (effect?.kind === "close_mine") all.closed.push(effect.mine);
    if (effect?.kind === "recruits" || effect?.kind === "work") all[effect.kind] *= effect.factor;
    if (effect?.kind === "bonus") all.bonus[effect.side] += effect.amount;
    if (effect?.kind === "truce") all.truce = true;
  }
  return {
    ...all,
    recruits: Math.min(all.recruits, largestProduct),
    work: Math.min(all.work, largestProduct),
  };
}

export function effectIcon(effect?: Effect | null): string {
  const byKind = {
    close_mine: icons.mine,
    recruits: buildingIcons.dwelling,
    work: icons.work,
    bonus: icons.battle,
    truce: hands,
  };
  return effect ? byKind[effect.kind] : bell;
}

/** The server gives them no id, which could count those that are still secret. */
export function withIds({ proclamations = [] }: Proclaimed): (Proclamation & { id: string })[] {
  return proclamations.map((each, index) => {
    const twins = proclamations
      .slice(0, index)
      .filter(({ since_ms, title }) => since_ms === each.since_ms && title === each.title);
    return { ...each, id: `event ${each.since_ms} ${twins.length} ${each.title}` };
  });
}
