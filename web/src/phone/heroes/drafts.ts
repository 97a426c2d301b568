import { recall } from "../../shared/storage";
import { store, useStored } from "../shell/stored";
import { type Act, type OwnView, sameAct, storageKey } from "./play";

/** An act that did not get through. It keeps its id, so that confirming one that did land has no second effect. */
export interface Draft {
  id: string;
  act: Act;
}

const mostDrafts = 6;

function others(view: OwnView, act: Act): Draft[] {
  return recall<Draft[]>(storageKey(view, "drafts"), []).filter((draft) => !sameAct(draft.act, act));
}

export function keepDraft(view: OwnView, draft: Draft): void {
  store(storageKey(view, "drafts"), [...others(view, draft.act), draft].slice(-mostDrafts));
}

export function dropDraft(view: OwnView, act: Act): void {
  const left = others(view, act);
  store(storageKey(view, "drafts"), left.length > 0 ? left : null);
}

export function useDrafts(view: OwnView): Draft[] {
  return useStored<Draft[]>(storageKey(view, "drafts"), []);
}
