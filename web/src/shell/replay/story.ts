import pause from "icon:pause-button";
import whistle from "icon:whistle";
import t from "#messages/replay/corrections";
import type { GameEvent, Replay, StoryLine } from "../../generated/protocol";
import { tellEntry } from "../story/entries";
import type { ReplayRuleset } from "./ruleset";

/** The ruleset's topics, and those that any game has. */
export function topicsOf(ruleset: ReplayRuleset): ReplayRuleset["topics"] {
  return {
    ...ruleset.topics,
    pause: { name: t.pause, icon: pause, pin: "bars" },
    correction: { name: t.correction, icon: whistle, pin: "diamond" },
  };
}

/** The lines that a viewpoint knew, each with only the events that it knew. */
export function storyKnownTo(story: readonly StoryLine[], viewpoint: number): readonly StoryLine[] {
  if (viewpoint === 0) return story;
  return story.flatMap((line) => {
    const events = line.events.filter((_, index) => (line.known[index] ?? 0) & (1 << viewpoint));
    return events.length > 0 ? [{ ...line, events }] : [];
  });
}

export function sentencesOf(
  line: StoryLine,
  { summary }: Replay,
  { tell, worthTelling }: ReplayRuleset,
): string {
  const { entry, time_ms, events, command } = line;
  const narrator = {
    heroes: summary.players,
    tell: (event: GameEvent) => tell(event, line.step),
    worthTelling,
  };
  return tellEntry({ entry, time_ms, events, command, kind: "command", prev: "" }, narrator).join(" ");
}

/** The team that a hero was on at the time of a line. */
export function teamOf(
  hero: string,
  line: StoryLine,
  { summary }: Replay,
  { teamAt }: ReplayRuleset,
): string | null {
  return teamAt?.(hero, line.step) ?? summary.cards.find((card) => card.hero === hero)?.team ?? null;
}

/** Why a line was voided, or why the referee stepped in. */
export function noteOn({ fate, reason }: StoryLine): string {
  // Once the names are replaced there are no reasons.
  if (fate) return fate.reason ? t[fate.standing].because(fate) : t[fate.standing].bare;
  return reason ? t.reason({ reason }) : "";
}
