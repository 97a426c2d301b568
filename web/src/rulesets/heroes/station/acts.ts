// Takes a marshal's tap to the server, and keeps the last one: how it went, and how to take it back.

import { useLayoutEffect, useMemo } from "preact/hooks";
import outboxWords from "#messages/phone/outboxRefusals";
import t from "#messages/station/lastAct";
import { raiseAlert } from "../../../lib/alerts";
import { randomId } from "../../../lib/http";
import type { Refusal } from "../../../lib/link/outbox";
import { lookUp } from "../../../lib/messages/messages";
import { recall } from "../../../lib/storage";
import { pause } from "../../../lib/time";
import { heroName } from "../../../shell/badges";
import { forgetAct } from "../../../shell/phone/outbox/acts";
import type { Courier, OutboxRules } from "../../../shell/phone/outbox/courier";
import { useOutbox } from "../../../shell/phone/outbox/outbox";
import { store, useStored } from "../../../shell/phone/stored";
import { clearToast, toast } from "../../../shell/phone/toasts";
import { noteVisit } from "../../../shell/station/recent";
import { stationKey } from "../../../shell/station/view";
import { explainRefusal, isFight, isPaidFor, outboxRules } from "../phone/outbox-rules";
import type { Act, HeroLink, OwnView } from "../phone/play";
import { type Box, boxesOfAct } from "./card";
import { ownViews, type StationLink, type StationView } from "./view";
import { mindWait } from "./waits";

export interface Tap {
  /** The command's. */
  id: string;
  hero: string;
  act: Act;
  state: "waiting" | "done" | "refused" | "undone";
  refusal?: Refusal;
  /** Once it is undone: the boxes that it had changed. */
  boxes?: Box[];
}

const tapKey = stationKey("tap");
export const useLastTap = () => useStored<Tap | null>(tapKey, null);

/** Says whether that tap is still the last one. */
export function amendTap(id: string, changes: Partial<Tap>): boolean {
  const last = recall<Tap | null>(tapKey, null);
  if (last?.id === id) store(tapKey, { ...last, ...changes });
  return last?.id === id;
}

export const stationRules: OutboxRules<OwnView, Act> = {
  ...outboxRules,
  // The child is long gone when the signal is back, and a question would hold up the whole queue.
  asksFirst: () => false,
  putBack: (act, view) => (isPaidFor(act) && act.pay !== "store" ? t.refund : outboxRules.putBack(act, view)),
};

export function whyRefused({ act, refusal = { code: "invalid" } }: Pick<Tap, "act" | "refusal">): string {
  return (lookUp(outboxWords, refusal.code) ?? explainRefusal(refusal, act)).replace(/\.$/, "");
}

export interface Acts {
  link: StationLink;
  /** The same link. The phone's parts use only its clock, its status and its commands, never its view. */
  heroLink: HeroLink;
  views: Map<string, OwnView>;
  outbox: Courier<OwnView, Act>;
}

export function useActs(link: StationLink, view: StationView): Acts {
  const heroLink = link as unknown as HeroLink;
  const views = useMemo(() => ownViews(view), [view]);
  const players = [...views].map(([id, own]) => ({ id, name: "", view: own, link: heroLink }));
  const outbox = useOutbox({ players, dismissal: null }, stationRules, view.marshal.id);
  const last = useLastTap();

  useLayoutEffect(() => {
    for (const { id, hero, command, state, refusal } of outbox.acts) {
      if (state === "waiting" || outbox.inHand.has(id)) continue;
      if (last?.id === id && last.state === "waiting") amendTap(id, { state, refusal });
      // The others stay until the marshal has seen what to write or to give back.
      if (state === "done" && boxesOfAct(hero, command).length === 0) forgetAct(id);
    }
  });
  return { link, heroLink, views, outbox };
}

/** An answer comes just before the view that shows its effect. */
export async function viewThat(link: StationLink, shows: (lastAct?: string) => boolean): Promise<void> {
  for (let tries = 0; tries < 50 && !shows(link.view?.marshal.last_act?.id); tries++) await pause(10);
}

/** A fight falls on somebody who has to be there, so it is sent now or not at all. */
async function sendFight({ link, outbox }: Acts, hero: string, act: Act): Promise<void> {
  const id = randomId();
  outbox.inHand.set(id, act);
  store(tapKey, { id, hero, act, state: "waiting" } satisfies Tap);
  const outcome = await link.send(act, { id });
  if (outcome.ok) await viewThat(link, (last) => last === id);
  else raiseAlert("notice");
  outbox.inHand.delete(id);
  amendTap(id, outcome.ok ? { state: "done" } : { state: "refused", refusal: outcome });
}

async function sendOrKeep({ link, heroLink, outbox }: Acts, view: OwnView, act: Act): Promise<void> {
  const { hero } = view.me;
  const id = randomId();
  const player = { id: hero, name: heroName(view.heroes, hero), view, link: heroLink };
  store(tapKey, { id, hero, act, state: "waiting" } satisfies Tap);
  const ended = await outbox.submit(player, act, id);
  if (!ended || ended.state === "waiting") return;

  // While it is in hand, it is not listed as something to catch up on.
  outbox.inHand.set(id, act);
  if (ended.state === "done") await viewThat(link, (last) => last === id);
  else raiseAlert("notice");
  outbox.inHand.delete(id);
  const shown = amendTap(id, { state: ended.state, refusal: ended.refusal });
  if (shown && !document.hidden) forgetAct(id);
}

export async function perform(acts: Acts, hero: string, tapped: Act): Promise<void> {
  const view = acts.views.get(hero);
  const act = { ...tapped, as: hero };
  if (!view) return;
  if (isFight(act) && acts.link.status === "cut") return toast("refused", t.fightNeedsSignal);
  clearToast();
  noteVisit(hero);
  mindWait(hero, act);
  return isFight(act) ? sendFight(acts, hero, act) : sendOrKeep(acts, view, act);
}
