import pause from "icon:pause-button";
import whistle from "icon:whistle";
import type { Replay, StoryLine } from "../generated/protocol";
import { catalogue } from "../shared/language";
import { tellEntry } from "../story/entries";
import type { Teller } from "./teller";

const t = catalogue({
  en: {
    pause: "Pauses",
    correction: "Corrections",
    voided: (reason: string) => `Voided: ${reason}`,
    dropped: (reason: string) => `Fell with a voided entry: ${reason}`,
    reason: (reason: string) => `The referee's reason: ${reason}`,
  },
  es: {
    pause: "Pausas",
    correction: "Correcciones",
    voided: (reason) => `Anulada: ${reason}`,
    dropped: (reason) => `Cayó con una entrada anulada: ${reason}`,
    reason: (reason) => `Motivo del árbitro: ${reason}`,
  },
});

/** The ruleset's topics, and those that any game has. */
export function topicsOf(teller: Teller): Teller["topics"] {
  return {
    ...teller.topics,
    pause: { name: t.pause, icon: pause },
    correction: { name: t.correction, icon: whistle },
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

export function sentencesOf(line: StoryLine, { summary }: Replay, { tell }: Teller): string {
  const { entry, time_ms, events, command } = line;
  const narrator = { heroes: summary.players, tell };
  return tellEntry({ entry, time_ms, events, command, kind: "command", prev: "" }, narrator).join(" ");
}

/** Why a line was taken back, or why the referee stepped in. */
export function noteOn({ fate, reason }: StoryLine): string {
  if (fate) return t[fate.standing](fate.reason);
  return reason ? t.reason(reason) : "";
}
