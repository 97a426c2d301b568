// What the referee's events mean for a hero's phone.
import t from "#messages/heroes-events/notices";
import { durationText } from "../../../lib/time";
import { effectText } from "../proclamations/effect-text";
import { effectsAt, type Proclaimed, withIds } from "../proclamations/effects";
import type { Notice } from "./notices";
import { type Act, type OwnView, usePlay } from "./play";

export function useEffects() {
  const { view, link } = usePlay();
  return effectsAt(view, link.clock.now());
}

/** How long work would take if it began now. */
export function useWorkTime(): (usualSeconds: number) => string {
  const { work } = useEffects();
  return (seconds) => durationText(Math.ceil(Math.round(seconds * work * 1000) / 1000));
}

/** The words for an event that stands in the way of this act, or that is behind this refusal. */
export function barredByEvent(view: Proclaimed, nowMs: number, code: string, act?: Act): string | undefined {
  const { closed, truce } = effectsAt(view, nowMs);
  if (code === "truce" && truce) return t.truce;
  const mayBeMine = code === "ok" || code === "exhausted";
  return mayBeMine && act?.do === "take_resource" && closed.includes(act.mine) ? t.closed : undefined;
}

/** The words for it, if an event changed what was recruited at that time. */
export function recruitsEvent({ proclamations = [] }: Proclaimed, atMs: number): string | undefined {
  const then = proclamations.filter(({ since_ms, until_ms }) => since_ms <= atMs && atMs < (until_ms ?? 0));
  return then.some(({ effect }) => effect?.kind === "recruits") ? t.recruits : undefined;
}

export function eventNotices(view: OwnView): Notice[] {
  return withIds(view).flatMap(({ id, title, text, effect, since_ms, until_ms, running }) => {
    // A rewind leaves a message from before the event, which makes it news when it begins again.
    const rewind = view.me.messages.filter(({ at_ms }) => at_ms < since_ms).pop();
    const key = `${id} ${rewind?.id}`;
    const told = [t.named({ title }), running && effectText(effect), text].filter(Boolean).join(" · ");
    const begun: Notice = { id: key, at_ms: since_ms, text: told, alert: "notice" };
    if (running || until_ms === null) return [begun];
    return [
      { ...begun, text: t.missed({ event: told }) },
      { id: `over ${key}`, at_ms: until_ms, text: t.over({ title }), alert: null },
    ];
  });
}
