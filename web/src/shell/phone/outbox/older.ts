// Before the outbox, a phone had one list of drafts for each hero, and one of calls.

import { recall, rememberedKeys } from "../../../lib/storage";
import { store } from "../stored";
import { findAct, keepAct } from "./acts";

interface OlderCall {
  id: string;
  hero: string;
  command: { do: string };
}

interface OlderDraft {
  id: string;
  act: { do: string };
}

function adoptCalls(calls: OlderCall[]): void {
  for (const { id, hero, command } of calls) {
    if (!findAct(id)) keepAct({ hero, command }, id);
  }
}

/** Moves both into the outbox. `deskHero` is the hero for whom a referee is acting on this page. */
export function adoptOlderActs(deskHero?: string): void {
  for (const key of rememberedKeys().filter((each) => each.startsWith("drafts."))) {
    const [, game, hero = ""] = key.split(".");
    for (const { id, act: command } of recall<OlderDraft[]>(key, [])) {
      // Its player was promised a question, and it may have landed whatever the draft says.
      const draft = { game, hero, command, desk: hero === deskHero, asksFirst: true, outUntilMs: 0 };
      if (!findAct(id)) keepAct(draft, id);
    }
    store(key, null);
  }
  adoptCalls(recall<OlderCall[]>("kept", []));
  store("kept", null);
}
