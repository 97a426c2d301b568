import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../../../lib/ui/Icon";
import type { GameView } from "../../view";

/** What tops each page of a filled-in pile: who may read it, and the moment that it shows. */
export const LetterheadContext = createContext<{ readers: string; moment: string } | null>(null);

interface PaperProps {
  kit: { view: GameView };
  /** Names the page in its footer. */
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** One printed page. Its content gets 186 by 245 mm, on A4 and on Letter alike. */
export function Paper({ kit, title, class: kind = "", children }: PaperProps) {
  const letterhead = useContext(LetterheadContext);
  return (
    <article class="paper">
      {letterhead && (
        <p class="letterhead">
          <b>{letterhead.readers}</b> <span>{letterhead.moment}</span>
        </p>
      )}
      <div class={`paper-body ${kind}`}>{children}</div>
      <p class="paper-foot">
        <span>{kit.view.game.name}</span>
        <span>{letterhead?.readers ?? title}</span>
        <span>Heraldo · game-icons.net (CC BY 3.0)</span>
      </p>
    </article>
  );
}

export function Heading({ icon, children }: { icon: string; children: ComponentChildren }) {
  return (
    <h2 class="paper-heading">
      <Icon of={icon} />
      {children}
    </h2>
  );
}

export function inPages<Item>(items: readonly Item[], perPage: number): Item[][] {
  const pages = Math.ceil(items.length / perPage);
  return Array.from({ length: pages }, (_, page) => items.slice(page * perPage, (page + 1) * perPage));
}
