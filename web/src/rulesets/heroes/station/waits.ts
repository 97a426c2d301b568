// The waits at this station. Each is stored when it is first seen, so that its child is called even if it ended while
// the phone slept.

import { useLayoutEffect } from "preact/hooks";
import type { RunningJob } from "../../../generated/protocol";
import { recall } from "../../../lib/storage";
import { store, useStored } from "../../../shell/phone/stored";
import { stationKey } from "../../../shell/station/view";
import type { Act, Ally } from "../phone/play";
import { countOf } from "../resources";
import { heroIn, postOf, type StationView } from "./view";

export interface Wait {
  id: string;
  hero: string;
  untilMs: number;
  /** Without one, the hero waits to be back in play. */
  job?: RunningJob;
  /** What the city's store held, by which a trade is known to have ended well. */
  stock?: number;
  ending?: "done" | "lost";
  seen?: boolean;
}

const waitsKey = stationKey("waits");
/** The heroes whose wait this station began, wherever they are. */
const mindedKey = stationKey("minded");

export function mindWait(hero: string, act: Act): void {
  const frozen = act.do === "use" && act.skill === "light" && act.target;
  const waiter = frozen || (["build", "study", "trade", "return"].includes(act.do) && hero);
  if (waiter) store(mindedKey, [...new Set([...recall<string[]>(mindedKey, []), waiter])]);
}

function stockOf(view: StationView, job: RunningJob): number {
  return countOf(view.cities[job.city].store ?? { raw: 0, traded: 0 });
}

/** All that run now, anywhere. */
function runningWaits(view: StationView): Wait[] {
  return Object.entries(view.heroes).flatMap(([hero, { job, back }]) => {
    const waits: Wait[] = [];
    if (job) {
      waits.push({
        id: `${hero} work ${job.since_ms}`,
        hero,
        untilMs: job.until_ms,
        job,
        stock: stockOf(view, job),
      });
    }
    if (back) waits.push({ id: `${hero} back ${back.since_ms}`, hero, untilMs: back.until_ms });
    return waits;
  });
}

function isHere({ hero, job }: Wait, view: StationView): boolean {
  const { status, last_place } = heroIn(view, hero) as Ally;
  const minded = recall<string[]>(mindedKey, []).includes(hero);
  if (!job && status === "frozen") return minded;
  const place = job ? `city:${job.city}` : last_place;
  const { city, mine, guardian } = postOf(view);
  if (city) return place === `city:${city}`;
  // Whoever roams stands in at the cities that have nobody.
  return minded || (!mine && !guardian && !view.marshals.some(({ post }) => post === place));
}

/** How a wait that no longer runs has ended. It has no ending if it was taken back or given up. */
function endingOf({ hero: id, job, stock = 0, untilMs }: Wait, view: StationView): Wait["ending"] {
  const hero = heroIn(view, id);
  if (!hero || view.phase === "ended") return undefined;
  if (!job) return hero.status === "active" ? "done" : undefined;
  const city = view.cities[job.city];
  const finished = {
    build: (city.buildings?.[job.building ?? "hall"] ?? 0) >= job.level,
    study: hero.magic >= job.level,
    trade: view.time_ms >= untilMs || stockOf(view, job) >= stock + job.level,
  };
  if (finished[job.work] && city.owner === hero.side) return "done";
  return city.owner === hero.side ? undefined : "lost";
}

function updated(known: Wait[], view: StationView): Wait[] {
  const running = runningWaits(view);
  const here = running.filter((wait) => isHere(wait, view));
  const over = known.filter(({ id, seen }) => !seen && !running.some((wait) => wait.id === id));
  const wasSeen = (wait: Wait) =>
    known.some(({ id, untilMs, seen }) => seen && id === wait.id && untilMs === wait.untilMs);
  return [
    ...over
      .map((wait) => ({ ...wait, ending: wait.ending ?? endingOf(wait, view) }))
      .filter(({ ending }) => ending),
    ...(view.phase === "ended" ? [] : here.map((wait) => (wasSeen(wait) ? { ...wait, seen: true } : wait))),
  ];
}

export function markSeen(id: string): void {
  const waits = recall<Wait[]>(waitsKey, []).map((wait) => (wait.id === id ? { ...wait, seen: true } : wait));
  store(waitsKey, waits);
}

/** Those that run, and those that have ended unseen. The soonest comes first. */
export function useWaits(view: StationView, live: boolean): Wait[] {
  const known = useStored<Wait[]>(waitsKey, []);
  useLayoutEffect(() => {
    // Another tab may have heard the server since this one did.
    if (!live) return;
    const before = recall<Wait[]>(waitsKey, []);
    const waits = updated(before, view);
    const left = before.filter(({ hero }) => !waits.some((wait) => wait.hero === hero && !wait.ending));
    const minded = recall<string[]>(mindedKey, []).filter(
      (id) => !left.some(({ hero, ending }) => hero === id && !ending),
    );
    if (JSON.stringify(waits) === JSON.stringify(before)) return;
    store(mindedKey, minded);
    store(waitsKey, waits);
  }, [view, live]);
  return known.filter(({ seen }) => !seen).sort((one, other) => one.untilMs - other.untilMs);
}
