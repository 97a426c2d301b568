import { useEffect, useRef, useState } from "preact/hooks";
import type { FieldLayout, FieldPlan } from "../../generated/protocol";
import { asHttpError, type HttpError } from "../../shared/http";
import { recall, remember } from "../../shared/storage";
import { fieldOf } from "../server";
import type { History } from "./history";
import { blankSite, layoutOf, type Sketch } from "./sketch";

export type Counts = Record<"mines" | "stars" | "artifacts", number>;

/** What the server has of a game's field. */
export interface Stored {
  sketch: Sketch;
  plan: FieldPlan | null;
}

/** What it has not taken yet stays in this browser, for as long as the plan on which it builds stands. */
interface Draft extends Omit<Sketch, "picture"> {
  seed: number | null;
}

const quietMs = 500;
const retryMs = 3000;

const draftKey = (game: string) => `field.${game}`;

export function hasCounts(layout: FieldLayout, counts: Counts): boolean {
  return (["mines", "stars", "artifacts"] as const).every((list) => layout[list].length === counts[list]);
}

export async function loadField(game: string): Promise<Stored> {
  const [plan, picture] = await Promise.all([fieldOf(game).plan(), fieldOf(game).picture()]);
  return { plan, sketch: { site: plan?.site ?? blankSite, layout: plan && layoutOf(plan), picture } };
}

export function resumedSketch(game: string, { sketch, plan }: Stored): Sketch {
  const draft = recall<Draft | null>(draftKey(game), null);
  return draft?.seed === (plan?.seed ?? null)
    ? { ...sketch, site: draft.site, layout: draft.layout }
    : sketch;
}

/** Too many to try them all: with a known seed a player could work out where the props are hidden. */
function secretSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

export interface Saving {
  /** The saved plan, if it is what is on show. */
  plan: FieldPlan | null;
  planning: boolean;
  /** Why the settled sketch could not be planned or saved. */
  error: HttpError | null;
  makePlan(): Promise<void>;
}

/** Saves each change by itself, one request at a time, and keeps the props as many as the game has. */
export function useSaving(game: string, loaded: Stored, history: History<Sketch>, counts: Counts): Saving {
  const [stored, setStored] = useState(loaded);
  const [failure, setFailure] = useState<{ error: HttpError; sketch: Sketch } | null>(null);
  const [planning, setPlanning] = useState(false);
  const [retries, setRetries] = useState(0);
  const latest = useRef(loaded);
  const queue = useRef(Promise.resolve());
  const field = fieldOf(game);
  const { settled, shown } = history;
  // A save that waited in the queue is dropped if a change, or a new plan, has overtaken it.
  const wanted = useRef<Sketch | null>(null);
  wanted.current = settled;

  function note(saved: Partial<Sketch>, plan = latest.current.plan) {
    latest.current = { plan, sketch: { ...latest.current.sketch, ...saved } };
    setStored(latest.current);
  }

  function enqueue(task: () => Promise<void>): Promise<void> {
    queue.current = queue.current.then(task).catch((caught) => {
      const error = asHttpError(caught);
      setFailure({ error, sketch: settled });
      if ([0, 429, 503].includes(error.status)) setTimeout(() => setRetries((many) => many + 1), retryMs);
    });
    return queue.current;
  }

  async function save({ site, layout, picture }: Sketch) {
    const { sketch: had, plan } = latest.current;
    if (picture !== had.picture) {
      await field.savePicture(picture);
      note({ picture });
    }
    if (layout && (site !== had.site || layout !== had.layout)) {
      note({ site, layout }, await field.savePlan(site, layout, plan?.seed ?? secretSeed()));
    } else if (!layout && plan) {
      await field.removePlan();
      note({ site: blankSite, layout }, null);
    }
    setFailure((old) => (old?.error.status === 409 && !layout ? old : null));
  }

  async function followCounts(sketch: Sketch) {
    if (!sketch.layout || hasCounts(sketch.layout, counts)) return;
    const plan = await field.plan();
    if (!plan || !hasCounts(plan, counts)) return;
    const fitted = { site: plan.site, layout: layoutOf(plan) };
    note(fitted, plan);
    history.amend(sketch, { ...sketch, ...fitted });
  }

  useEffect(() => {
    async function catchUp() {
      if (wanted.current === settled) await save(settled);
      if (wanted.current === settled) await followCounts(settled);
    }
    const timer = setTimeout(() => enqueue(catchUp), quietMs);
    return () => clearTimeout(timer);
  }, [settled, counts.mines, counts.stars, counts.artifacts, retries]);

  const isStored = ({ site, layout }: Sketch) =>
    site === stored.sketch.site && layout === stored.sketch.layout;
  useEffect(() => {
    const draft: Draft = { site: settled.site, layout: settled.layout, seed: stored.plan?.seed ?? null };
    remember(draftKey(game), isStored(settled) ? null : draft);
  }, [settled, stored]);

  async function makePlan() {
    setPlanning(true);
    setFailure(null);
    await enqueue(async () => {
      const plan = await field.makePlan(settled.site, secretSeed());
      const layout = layoutOf(plan);
      wanted.current = null;
      note({ site: settled.site, layout }, plan);
      history.change((sketch) => ({ ...sketch, layout }));
    });
    setPlanning(false);
  }

  return {
    plan: isStored(shown) ? stored.plan : null,
    planning,
    error: failure?.sketch === settled ? failure.error : null,
    makePlan,
  };
}
