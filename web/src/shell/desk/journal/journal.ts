import { useRef, useState } from "preact/hooks";
import type { EntriesPage, Entry } from "../../../generated/protocol";
import { usePolled } from "../../../lib/polling";
import { api } from "../api";
import { useTabCache } from "../tab-cache";

const pageSize = 300;

/** The latest stretch of a game's entries, oldest first. */
export interface Journal {
  entries: readonly Entry[];
  /** The latest voids that lie before that stretch, behind the play that they logged again. */
  earlierVoids: readonly Entry[];
  hasOlder: boolean;
  loadingOlder: boolean;
  loadOlder(): void;
  refresh(): void;
}

function fetchPage(game: string, query: Record<string, string> = {}): Promise<EntriesPage> {
  return api("GET /api/games/{game}/entries", { path: { game }, query: { limit: `${pageSize}`, ...query } });
}

/**
 * Adds what is new. It starts again after a void, which may change any entry's standing, and after a restore, which
 * may put other entries under the same numbers.
 */
async function catchUp(game: string, known: EntriesPage | null): Promise<EntriesPage> {
  if (!known) return fetchPage(game);
  const news = await fetchPage(game, { after: `${known.last - 1}` });
  const [overlap, ...added] = news.entries;
  const samePast = JSON.stringify(overlap) === JSON.stringify(known.entries[known.entries.length - 1]);
  const continues = samePast && news.revision === known.revision && news.last === known.last + added.length;
  if (!continues) return fetchPage(game);
  return added.length === 0 ? known : { ...news, entries: [...known.entries, ...added] };
}

const firstOf = (page: EntriesPage | null) => page?.entries[0]?.entry ?? 1;

interface Stretch extends EntriesPage {
  earlierVoids?: Entry[];
}

const none: readonly Entry[] = [];

async function withEarlierVoids(game: string, page: EntriesPage, known: Stretch | null): Promise<Stretch> {
  if (page === known) return known;
  const held = known?.revision === page.revision ? known.earlierVoids : undefined;
  const find = async (number: number) =>
    held?.find(({ entry }) => entry === number) ??
    (await fetchPage(game, { after: `${number - 1}`, limit: "1" })).entries;
  const earlier = page.latest_voids.filter((number) => number < firstOf(page));
  return { ...page, earlierVoids: (await Promise.all(earlier.map(find))).flat() };
}

export function useJournal(game: string): Journal {
  const wanted = useRef(pageSize);
  const [awaited, setAwaited] = useState(0);

  async function update(known: Stretch | null): Promise<Stretch> {
    let page = await catchUp(game, known);
    while (page.entries.length < wanted.current && firstOf(page) > 1) {
      const older = await fetchPage(game, { before: `${firstOf(page)}` });
      page = { ...page, entries: [...older.entries, ...page.entries] };
    }
    const tooMany = page.entries.length > wanted.current + pageSize;
    if (tooMany) page = { ...page, entries: page.entries.slice(-wanted.current) };
    return withEarlierVoids(game, page, known);
  }

  const { value, refresh } = usePolled(update, 1000);
  const page = useTabCache(`journal.${game}`, value);
  return {
    entries: page?.entries ?? [],
    earlierVoids: page?.earlierVoids ?? none,
    hasOlder: firstOf(page) > 1,
    loadingOlder: firstOf(page) > 1 && (page?.entries.length ?? 0) < awaited,
    refresh,
    loadOlder() {
      // Twice as much each time, so that a few taps reach the start of a long game.
      wanted.current = Math.max(pageSize, 2 * (page?.entries.length ?? 0));
      setAwaited(wanted.current);
      refresh();
    },
  };
}

/** Newest first, as the afternoon went. A void logs later commands again, and they must keep their places. */
export function asLived(entries: readonly Entry[]): Entry[] {
  let rewoundTo = Infinity;
  const placed: { entry: Entry; time: number; turn: number }[] = [];
  for (const entry of [...entries].reverse()) {
    if (entry.command?.do === "rewind") rewoundTo = Math.min(rewoundTo, entry.command.time_ms);
    const isTimer = entry.kind === "timer";
    if (entry.standing === "redone" || (isTimer && entry.standing !== "live")) continue;
    const turn = isTimer ? 0 : (entry.origin ?? entry.entry);
    placed.push({ entry, time: Math.min(entry.time_ms, rewoundTo), turn });
  }
  return placed.sort((a, b) => b.time - a.time || b.turn - a.turn).map(({ entry }) => entry);
}
