import { useEffect, useMemo, useReducer } from "preact/hooks";
import type { Viewpoint } from "../http";
import { Link, type TimedView } from "./link";
import type { ViewMemory } from "./memory";

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((times) => times + 1, 0);
  return redraw;
}

/** A link that lives as long as the component, which is drawn again whenever the link has news. */
export function useLink<View extends TimedView, Command extends object = { do: string }>(
  viewpoint: Viewpoint,
  memory?: ViewMemory<View>,
): Link<View, Command> {
  const { game, desk, station, as, watch } = viewpoint;
  const link = useMemo(
    () => new Link<View, Command>({ game, desk, station, as, watch }, memory),
    [game, desk, station, as, watch],
  );
  const redraw = useRedraw();
  useEffect(() => {
    const unsubscribe = link.subscribe(redraw);
    link.start();
    return () => {
      unsubscribe();
      link.stop();
    };
  }, [link, redraw]);
  return link;
}
