import { useLayoutEffect, useRef } from "preact/hooks";

const smallestPoints = 6;

/** The largest letter at which a box holds its text: that depends on the house rules, the language and the fonts. */
export function useFittedText(text: string, largestPoints: number) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function fit() {
      const element = box.current;
      if (!element) return;
      const overflows = () =>
        element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
      let points = largestPoints + 0.25;
      do {
        points -= 0.25;
        element.style.fontSize = `${points}pt`;
      } while (overflows() && points > smallestPoints);
      // A printer breaks lines a little differently from a screen.
      element.style.fontSize = `${points - 0.25}pt`;
    }
    fit();
    void document.fonts.ready.then(fit);
  }, [text]);
  return box;
}
