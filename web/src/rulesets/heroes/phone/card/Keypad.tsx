import { useState } from "preact/hooks";
import t from "#messages/heroes-phone/card";
import { Button } from "../../../../lib/ui/Button";

interface Props {
  title: string;
  least: number;
  most: number;
  onNumber(typed: number): void;
}

/** The phone's own keyboard would cover the card that the enemy is reading. */
export function Keypad({ title, least, most, onNumber }: Props) {
  const [typed, setTyped] = useState("");
  const number = Number(typed);

  function digit(each: number) {
    // No number begins with a zero, so an empty regiment takes one tap.
    const type = () => (typed === "" && each === 0 && least <= 0 ? onNumber(0) : setTyped(typed + each));
    return (
      <Button key={each} data-repeats disabled={Math.abs(Number(typed + each)) > most} onClick={type}>
        {each}
      </Button>
    );
  }

  return (
    <>
      <div class="asked">
        <h3>{title}</h3>
        <output>{typed}</output>
      </div>
      <div class="keys">
        {[1, 2, 3].map(digit)}
        {typed === "" && least < 0 ? (
          <Button onClick={() => setTyped("-")}>−</Button>
        ) : (
          <Button data-repeats aria-label={t.erase} onClick={() => setTyped(typed.slice(0, -1))}>
            ⌫
          </Button>
        )}
        {[4, 5, 6, 0, 7, 8, 9].map(digit)}
        <Button
          kind="primary"
          class="next"
          disabled={typed === "" || !(number >= least)}
          onClick={() => onNumber(number)}
        >
          {t.next}
        </Button>
      </div>
    </>
  );
}
