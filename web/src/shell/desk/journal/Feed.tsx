import scroll from "icon:scroll-unfurled";
import trumpet from "icon:trumpet-flag";
import { useMemo, useState } from "preact/hooks";
import t from "#messages/desk/feed";
import type { Entry } from "../../../generated/protocol";
import { fold } from "../../../lib/search";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { type Narrator, reasonOf, tellEntry } from "../../story/entries";
import { useLiveGame } from "../game/context";
import { Panel } from "../ui/Panel";
import { EntryText } from "./EntryText";
import { asLived } from "./journal";
import { VoidButton } from "./VoidButton";

const step = 30;

/** The first `limit` entries that have something to tell and hold every word sought. */
function select(entries: readonly Entry[], narrator: Narrator, sought: string, limit: number): Entry[] {
  const words = fold(sought).split(/\s+/);
  const found: Entry[] = [];
  for (const entry of entries) {
    const story = tellEntry(entry, narrator).join(" ");
    const text = fold(`${story} ${reasonOf(entry) ?? ""} #${entry.origin ?? entry.entry}`);
    // The form saves the house rules at every change: the last time says it all.
    const repeats = entry.command?.do === "set_rules" && found[found.length - 1]?.command?.do === "set_rules";
    if (story && !repeats && words.every((word) => text.includes(word))) found.push(entry);
    if (found.length === limit) break;
  }
  return found;
}

export function EntryRows({ entries }: { entries: readonly Entry[] }) {
  const { ruleset, view } = useLiveGame();
  if (entries.length === 0) return <p class="muted">{t.none}</p>;
  return (
    <ul class="rows entries">
      {entries.map((entry) => (
        <li key={entry.entry} data-side={entry.hero && ruleset.sideOf?.(view, entry.hero)}>
          <Icon of={ruleset.entryIcon?.(entry) ?? trumpet} />
          <EntryText entry={entry} />
          <VoidButton entry={entry} compact />
        </li>
      ))}
    </ul>
  );
}

export function Feed() {
  const { journal, narrator } = useLiveGame();
  const [sought, setSought] = useState("");
  const [limit, setLimit] = useState(step);
  const lived = useMemo(
    () => asLived([...journal.earlierVoids, ...journal.entries]),
    [journal.entries, journal.earlierVoids],
  );
  // A search tells every line again, which is too slow to repeat at each redraw of a long journal.
  const shown = useMemo(() => select(lived, narrator, sought, limit), [lived, sought, limit]);

  function showOlder() {
    if (shown.length < limit) journal.loadOlder();
    setLimit(shown.length + step);
  }

  return (
    <Panel title={t.title} icon={scroll}>
      <input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      {shown.length === 0 && journal.hasOlder ? (
        <p class="muted">{t.noneLately}</p>
      ) : (
        <EntryRows entries={shown} />
      )}
      {(shown.length === limit || journal.hasOlder) && (
        <Button kind="quiet" pending={journal.loadingOlder} onClick={showOlder}>
          {t.older}
        </Button>
      )}
    </Panel>
  );
}
