import { useLayoutEffect, useRef } from "preact/hooks";

const smallest = 0.3;
const step = 0.05;

function shrinkToFit(box: HTMLElement): void {
  for (let fit = 1; fit >= smallest; fit -= step) {
    box.style.setProperty("--fit", String(fit));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

/** Nobody scrolls a projector: this lowers the box's `--fit` from 1 until all that it holds shows. */
export function useFitting() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = () => box.current && shrinkToFit(box.current);
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return box;
}
