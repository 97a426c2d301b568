import { useEffect, useMemo, useState } from "preact/hooks";
import t from "#messages/replay/names";
import type { Replay, ReplayChange, ReplaySummary } from "../../../generated/protocol";
import { language } from "../../../lib/messages/messages";
import { onChangeElsewhere, recall, remember } from "../../../lib/storage";
import type { Ruleset } from "../../ruleset";
import { gameAsked } from "../source";

/** What was typed in place of the real names. */
export interface Aliases {
  game: string;
  players: Record<string, string>;
  /** Whoever has no alias goes by their number, even if they join later. */
  everyone: boolean;
}

/** The replay as it is shown and saved. While `aliases` is null, it is the real one. */
export interface Naming {
  replay: Replay;
  real: ReplaySummary;
  aliases: Aliases | null;
  setAliases(aliases: Aliases | null): void;
}

/** A field left blank gives the hero's number, never the name that was being taken out. */
function renamed(summary: ReplaySummary, aliases: Aliases): ReplaySummary {
  const players = Object.entries(summary.players).map(([hero, { name, number }]) => {
    const alias = aliases.players[hero] ?? (aliases.everyone ? "" : name);
    return [hero, { number, name: alias.trim() || t.hero({ number }) }];
  });
  const name = aliases.game.trim() || "Heraldo";
  // The log that is saved with these files is hashed again, and the game's own link would make it look forged.
  return { ...summary, name, players: Object.fromEntries(players), last_link: "" };
}

/** Whatever was typed may name anyone, in any spelling, so all of it goes. */
function withoutFreeText(replay: Replay, { blankRules = {} }: Ruleset): Replay {
  const blanks = new Map<string, unknown>(Object.entries({ reason: "", group: null, ...blankRules }));
  const blank = (key: string, value: unknown) => (blanks.has(key) ? blanks.get(key) : value);
  const blanked = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value, blank));
  const typedRules = Object.keys(blankRules);

  function blankedChanges(changes: ReplayChange[]): ReplayChange[] {
    return changes
      .filter(([, path]) => !typedRules.some((rule) => path.includes(rule)))
      .map((change) => (change[1][0] === "rules" ? blanked(change) : change));
  }

  return {
    ...replay,
    story: blanked(replay.story),
    keyframes: blanked(replay.keyframes),
    steps: replay.steps.map(([entry, time, changes]) => [entry, time, blankedChanges(changes)]),
  };
}

/** The aliases are kept in this browser, for all its tabs. */
export function useNaming(original: Replay, ruleset: Ruleset): Naming {
  const key = `aliases.${gameAsked() ?? original.summary.seed_hash}`;
  const kept = () => recall<Aliases | null>(key, null);
  const [aliases, show] = useState(kept);
  useEffect(() => onChangeElsewhere(key, () => show(kept())), [key]);

  function setAliases(next: Aliases | null) {
    remember(key, next);
    show(next);
  }

  const told = useMemo(
    () => (aliases ? withoutFreeText(original, ruleset) : original),
    [original, aliases === null],
  );
  return useMemo(() => {
    const replay = aliases ? { ...told, summary: renamed(told.summary, aliases) } : told;
    return { replay, real: original.summary, aliases, setAliases };
  }, [told, aliases, language()]);
}
