// The parts of a form, which is blank in the print kit and filled in on a desk that has lost its server.
import type { ComponentChildren } from "preact";

export const upTo = (many: number) => Array.from({ length: many }, (_, index) => index);

/** The text, or a line to write it on by hand. */
export function OrBlank({ text }: { text: string }) {
  return text ? <b class="given">{text}</b> : <span class="blank" />;
}

const mostBoxes = 8;

/** Boxes to tick, or a line where so many would not fit. */
export function Boxes({ many, ticked }: { many: number; ticked?: number }) {
  const count = ticked?.toString() ?? "";
  if (Math.max(many, ticked ?? 0) > mostBoxes) return <OrBlank text={count} />;
  return (
    <span class="boxes">
      {count && <b>{count}</b>}
      {upTo(Math.max(many, ticked ?? 0)).map((index) => (
        <i key={index} class={index < (ticked ?? 0) ? "ticked" : ""} />
      ))}
    </span>
  );
}

/** With nothing after its label, it is a line to write on. */
export function Line({ label, children = "" }: { label: string; children?: ComponentChildren }) {
  return (
    <p class="write-in">
      {label} {typeof children === "string" ? <OrBlank text={children} /> : children}
    </p>
  );
}
