import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "#messages/desk/longList";
import { Button } from "../../../lib/ui/Button";

interface LongListProps<Item> {
  items: readonly Item[];
  /** How many show until the rest are asked for. */
  first: number;
  empty?: string;
  class?: string;
  children(item: Item, place: number): ComponentChildren;
}

/** All the players of the largest game. A void's preview may list thousands, which no phone could draw at once. */
const step = 200;

export function LongList<Item>({ items, first, empty, class: kind = "rows", children }: LongListProps<Item>) {
  const [shown, setShown] = useState(first);
  if (items.length === 0) return empty ? <p class="muted">{empty}</p> : null;
  const more = Math.min(step, items.length - shown);
  return (
    <>
      <ul class={kind}>{items.slice(0, shown).map(children)}</ul>
      {items.length > first && (
        <Button kind="quiet" onClick={() => setShown(more > 0 ? shown + step : first)}>
          {more > 0 ? t.more({ count: more }) : t.fewer}
        </Button>
      )}
    </>
  );
}
