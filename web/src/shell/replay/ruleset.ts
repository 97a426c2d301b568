import type { ComponentChild } from "preact";
import type { Entry, GameEvent, PastBattle, StoryLine } from "../../generated/protocol";
import type { SummaryLabels } from "../summary/labels";
import type { Table } from "./export/csv";

export interface Scene {
  /** The ruleset's view, as far as the replay keeps it. Names are in the summary. */
  view: object;
  timeMs: number;
  /** What the viewer knows to have happened so far. */
  past: readonly StoryLine[];
}

interface Topic {
  name: string;
  icon: string;
  /** The shape of its marks on the timeline, if not a square. */
  pin?: "dot" | "triangle" | "flag" | "bars" | "diamond";
}

/** What a ruleset brings to the page, for one replay in the reader's language. It words and draws: no rule is here. */
export interface ReplayRuleset {
  labels: SummaryLabels;
  topics: Record<string, Topic>;
  charts: Record<string, { title: string; note?: string }>;
  tell(event: GameEvent, step: number): string | null;
  /** The events of an entry that get a sentence, if not all. */
  worthTelling?(entry: Entry): readonly GameEvent[];
  /** Where heroes can change sides: the one that a hero was on at that step. */
  teamAt?(hero: string, step: number): string | null;
  stage(scene: Scene): ComponentChild;
  /** A battle in one sentence. */
  gist?(battle: PastBattle): string;
  /** Its whole account, if there is more to show. */
  account?(battle: PastBattle): ComponentChild;
  battlesTable?(): Table;
}
