import { useEffect, useRef, useState } from "preact/hooks";
import type { FieldSurvey } from "../../../../generated/protocol";
import { fairnessOf } from "../server";
import type { Sketch } from "./sketch";

/** Asks again when an input changes, as fast as the server answers. Null if it cannot be measured. */
export function useMeasured<Figures>(ask: () => Promise<Figures | null>, inputs: unknown[]): Figures | null {
  const [figures, setFigures] = useState<Figures | null>(null);
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let superseded = false;
    queue.current = queue.current.then(async () => {
      if (!superseded) setFigures(await ask().catch(() => null));
    });
    return () => {
      superseded = true;
    };
  }, inputs);
  return figures;
}

/** The figures of the sketch on show. */
export function useFairness({ site, layout }: Sketch, fieldFights: boolean): FieldSurvey | null {
  const ask = async () => layout && fairnessOf(site, layout, fieldFights);
  const fairness = useMeasured(ask, [site, layout, fieldFights]);
  return layout && fairness;
}
