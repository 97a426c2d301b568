import "./scroll.css";
import type { ComponentChildren } from "preact";
import t from "#messages/heroes-events/notices";
import type { Effect } from "../../../generated/protocol";
import { type Clock, Countdown } from "../../../lib/ui/Countdown";
import { Icon } from "../../../lib/ui/Icon";
import { effectText } from "./effect-text";
import { effectIcon, type Proclaimed, runningAt } from "./effects";

interface Props {
  title: string;
  text?: string;
  effect?: Effect | null;
  /** Its countdown, or a button. */
  children?: ComponentChildren;
}

/** An event, as every page shows it. */
export function Scroll({ title, text, effect, children }: Props) {
  return (
    <section class="proclamation" aria-label={t.named({ title })}>
      <Icon of={effectIcon(effect)} />
      <p>
        <b>{title}</b> {text && <i>{text}</i>} {effect && <span>{effectText(effect)}</span>}
      </p>
      {children}
    </section>
  );
}

export function Running({ view, clock }: { view: Proclaimed; clock: Clock }) {
  return (
    <>
      {runningAt(view, clock.now()).map(({ title, effect, until_ms }, index) => (
        <Scroll key={index} title={title} effect={effect}>
          <Countdown clock={clock} untilMs={until_ms ?? 0} />
        </Scroll>
      ))}
    </>
  );
}
