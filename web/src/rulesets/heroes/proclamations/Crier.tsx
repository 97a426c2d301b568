// Announces events on the pages that have no hero's news: stations and the public screen.
import { useLayoutEffect, useRef } from "preact/hooks";
import common from "#messages/common/controls";
import t from "#messages/heroes-events/crier";
import type { HeroesView } from "../../../generated/protocol";
import { raiseAlert } from "../../../lib/alerts";
import { Button } from "../../../lib/ui/Button";
import { type Clock, Countdown, useTicking } from "../../../lib/ui/Countdown";
import { useFitting } from "../../../lib/ui/fitting";
import { crossIcon } from "../../../lib/ui/Sheet";
import { store, useStored } from "../../../shell/phone/stored";
import { isRunning, withIds } from "./effects";
import { Scroll } from "./Scroll";

interface Props {
  view: HeroesView;
  clock: Clock;
}

/** Only the last view is remembered, so that an event which a rewind took back is news again. */
function useAlerts(view: HeroesView) {
  const events = withIds(view);
  const ids = events.map(({ id }) => id);
  const known = useRef(ids);
  useLayoutEffect(() => {
    if (ids.some((id) => !known.current.includes(id))) raiseAlert("notice");
    known.current = ids;
  });
  return view.phase === "ended" ? [] : events;
}

/** Each stays whole until the marshal has read it, and after that for as long as it runs. */
export function StationCrier({ view, clock }: Props) {
  const events = useAlerts(view);
  const key = `events.${view.game.id}`;
  const stored = useStored<string[] | null>(key, null);
  const past = events.filter(({ running }) => !running).map(({ id }) => id);
  const read = (stored ?? past).filter((id) => events.some((each) => each.id === id));
  useLayoutEffect(() => {
    if (read.length !== stored?.length) store(key, read);
  });
  return (
    <div role="status" class="station-events">
      {events.map((each) => {
        const unread = !read.includes(each.id);
        const running = isRunning(each, clock.now());
        if (!unread && !running) return null;
        const text = each.until_ms === null || running ? each.text : t.over;
        return (
          <Scroll
            key={each.id}
            title={each.title}
            text={unread ? text : ""}
            effect={running ? each.effect : null}
          >
            {running && <Countdown clock={clock} untilMs={each.until_ms ?? 0} />}
            {unread && (
              <Button
                kind="quiet"
                icon={crossIcon}
                aria-label={common.close}
                onClick={() => store(key, [...read, each.id])}
              />
            )}
          </Scroll>
        );
      })}
    </div>
  );
}

/** For an event that has no length of its own. */
const onScreenMs = 300_000;

export function ScreenCrier({ view, clock }: Props) {
  const events = useAlerts(view);
  const shown = () =>
    events.filter((each) =>
      each.until_ms === null ? clock.now() < each.since_ms + onScreenMs : isRunning(each, clock.now()),
    );
  const fitting = useFitting();
  if (useTicking(() => shown().length) === 0) return null;
  return (
    <div role="status" class="screen-events" ref={fitting}>
      {shown().map(({ id, title, text, effect, until_ms }) => (
        <Scroll key={id} title={title} text={text} effect={effect}>
          {until_ms !== null && <Countdown clock={clock} untilMs={until_ms} />}
        </Scroll>
      ))}
    </div>
  );
}
