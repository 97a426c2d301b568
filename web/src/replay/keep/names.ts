import type { Replay, StoryLine } from "../../generated/protocol";

/** The names under which a game is exported. It is also the body of `POST …/log`. */
export interface Names {
  name: string;
  players: Record<string, string>;
}

/** Replaces the players' names in what the referee typed, where they stand as whole words. */
function scrubber({ summary }: Replay, names: Names): (text: string) => string {
  const changed = Object.entries(summary.players).filter(([hero, { name }]) => names.players[hero] !== name);
  const replacements = new Map(
    changed.map(([hero, { name }]) => [name.trim().toLowerCase(), names.players[hero]]),
  );
  if (replacements.size === 0) return (text) => text;
  const longestFirst = [...replacements.keys()].sort((one, other) => other.length - one.length);
  const escaped = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(`(^|[^\\p{L}\\p{N}])(${escaped.join("|")})(?![\\p{L}\\p{N}])`, "giu");
  return (text) =>
    text.replace(pattern, (_, before, name) => before + (replacements.get(name.toLowerCase()) ?? "…"));
}

export function withNames(replay: Replay, names: Names): Replay {
  const scrub = scrubber(replay, names);
  const hide = (key: string, value: unknown) =>
    (key === "reason" || key === "group") && typeof value === "string" ? scrub(value) : value;
  const holdsTypedText = (line: StoryLine) => line.reason || line.fate || line.events[0]?.type === "joined";
  const players = Object.entries(replay.summary.players).map(([hero, player]) => [
    hero,
    { ...player, name: names.players[hero] ?? player.name },
  ]);
  return {
    ...replay,
    summary: { ...replay.summary, name: names.name, players: Object.fromEntries(players) },
    story: replay.story.map((line) => (holdsTypedText(line) ? JSON.parse(JSON.stringify(line, hide)) : line)),
  };
}
