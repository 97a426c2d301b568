// The fight on the card is stored at every tap, so that it outlives a reload and a sleeping phone.
import { recall } from "../../../../lib/storage";
import { store, useStored } from "../../../../shell/phone/stored";
import { effectsAt } from "../../proclamations/effects";
import { type Act, ally, type OwnView, type Play, storageKey } from "../play";
import { afterWin, type Fighter, levelUp, moved, without } from "./sums";
import type { Answer, Fight } from "./walk";

export interface StoredFight extends Fight {
  enemy: string;
  /** The wins that `hero` allows for, though the server has not confirmed them. */
  winsCounted: number;
  /** The hero's latest battle when this began. */
  after?: string;
  /** The phone's own dice, by prompt: taking one back does not roll another. */
  rolled: Record<string, number>;
  putAside?: boolean;
}

const keyOf = (view: OwnView) => storageKey(view, "fight");

export function useFight(view: OwnView): StoredFight | null {
  return useStored<StoredFight | null>(keyOf(view), null);
}

/** False if another tap, or another tab, has dropped it already. */
export function dropFight(view: OwnView): boolean {
  const was = recall(keyOf(view), null);
  store(keyOf(view), null);
  return was !== null;
}

export function changeFight(view: OwnView, change: (fight: StoredFight) => Partial<StoredFight>): void {
  const fight = recall<StoredFight | null>(keyOf(view), null);
  if (fight) store(keyOf(view), { ...fight, ...change(fight) });
}

/** With no answer, takes that one back, and the card asks for it again. */
export function setAnswer(view: OwnView, key: string, answer?: Answer): void {
  changeFight(view, ({ answers: { [key]: _earlier, ...others } }) => ({
    answers: answer === undefined ? others : { ...others, [key]: answer },
  }));
}

/** The hero's wins that the server has not confirmed: those claimed, and then those still on the phone. */
export function unconfirmedWins(view: OwnView, waiting: Act[]): Extract<Act, { do: "claim_win" }>[] {
  const claimed = (view.claims ?? [])
    .filter(({ hero, state }) => hero === view.me.hero && state !== "denied")
    .map(({ target, tier }) => ({ do: "claim_win" as const, target, tier: tier ?? undefined }));
  const unsent = waiting
    .flatMap((act) => (act.do === "claim_win" ? [act] : []))
    .filter((act) => !claimed.some(({ target }) => target === act.target));
  return [...claimed, ...unsent];
}

/** The hero of the server's last view, after what has happened to its troops, level and artifacts since. */
export function fighterNow({ view, id, me, waiting }: Play): Fighter {
  const { army, reserve, skills, level, magic, star } = ally(view, id);
  const rest = view.fight_cards?.[id]?.rest ?? 0;
  const wins: Act[] = unconfirmedWins(view, waiting);
  let hero: Fighter = { army, reserve, skills, level, magic, artifacts: me.artifacts, rest, levelsWon: 0 };
  if (me.star && !star) hero = levelUp(view.rules, hero);
  for (const act of [...wins.filter((win) => !waiting.includes(win)), ...waiting]) {
    if (act.do === "claim_win" && wins.includes(act)) hero = afterWin(view.rules, hero, act.tier);
    if (act.do === "move") hero = moved(hero, [act.tier], act.to);
    if (act.do === "give" && act.what === "regiment") {
      const from = act.from ?? "army";
      hero = { ...hero, [from]: without(hero[from], [act.tier]) };
    }
  }
  return hero;
}

/** The figures are fixed here, so that a view which comes in mid-fight changes none that the enemy has read. */
export function beginFight(play: Play, enemy: string, attacking: boolean): void {
  const { view, waiting } = play;
  const fight: StoredFight = {
    hero: { ...fighterNow(play), event: effectsAt(view, play.link.clock.now()).bonus[play.side] },
    enemy,
    attacking,
    answers: {},
    rolled: {},
    winsCounted: unconfirmedWins(view, waiting).length,
    after: view.battle?.ref,
  };
  store(keyOf(view), fight);
  play.close();
}
