import lens from "icon:magnifying-glass";
import { useEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../shared/language";
import { QuestBoard } from "../shared/quest/Board";
import { mapHeight, mapWidth, spacePoint } from "../shared/quest/landscape";
import { Button } from "../shared/ui/Button";
import { type SeatView, usePlay } from "./play";

const t = catalogue({
  en: { map: "The map", whole: "Show the whole map" },
  es: { map: "El mapa", whole: "Ver el mapa entero" },
});

/** Where the last thing happened. */
function sceneOf({ table, landing, chronicle }: SeatView): number {
  const arrivals = chronicle.flatMap(({ event }) => ("from" in event ? [event.to] : []));
  return landing ?? table.venture?.space ?? arrivals.pop() ?? 0;
}

/** The map, close enough to read. It follows the play, and can be dragged or seen whole. */
export function MapWindow({ marks }: { marks: number[] }) {
  const { view } = usePlay();
  const [whole, setWhole] = useState(false);
  const frame = useRef<HTMLElement>(null);
  const points = (marks.length > 0 ? marks : [sceneOf(view)]).map((space) =>
    spacePoint(view.pack.board, space),
  );
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  const across = middle(points.map(({ x }) => x)) / mapWidth;
  const down = middle(points.map(({ y }) => y)) / mapHeight;

  useEffect(() => {
    const box = frame.current;
    box?.scrollTo(
      across * box.scrollWidth - box.clientWidth / 2,
      down * box.scrollHeight - box.clientHeight / 2,
    );
  }, [across, down, whole]);

  return (
    <div class="map-window">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section ref={frame} class={whole ? "whole" : "close"} aria-label={t.map} tabIndex={0}>
        <QuestBoard view={view} marks={marks} />
      </section>
      <Button icon={lens} aria-label={t.whole} aria-pressed={whole} onClick={() => setWhole(!whole)} />
    </div>
  );
}
