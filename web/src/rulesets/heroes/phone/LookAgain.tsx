import alarm from "icon:alarm-clock";
import t from "#messages/heroes-phone/lookAgain";
import { language } from "../../../lib/messages/messages";
import { durationText } from "../../../lib/time";
import { useTicking } from "../../../lib/ui/Countdown";
import { Icon } from "../../../lib/ui/Icon";
import { usePlay } from "./play";

const minuteMs = 60_000;

function afterWait(leftMs: number): string {
  if (leftMs <= 0) return t.now;
  const span = durationText(Math.ceil(leftMs / 5000) * 5);
  if (leftMs < minuteMs) return t.soon({ span });
  // By the phone's own clock, right or wrong, since that is the one on its lock screen.
  const due = new Date(Math.ceil((Date.now() + leftMs) / minuteMs) * minuteMs);
  return t.later({ span, time: due.toLocaleTimeString(language(), { hour: "numeric", minute: "2-digit" }) });
}

/** A sleeping phone cannot ring, so it says when to take it out: after a wait, or at the end of a walk. */
export function LookAgain({ untilMs }: { untilMs?: number }) {
  const { link, view } = usePlay();
  const text = useTicking(() => {
    if (untilMs === undefined) return t.atCity;
    return view.phase === "running" ? afterWait(untilMs - link.clock.now()) : t.paused;
  });
  return (
    <p class="line" aria-live="off">
      <Icon of={alarm} /> <b>{text}</b>
    </p>
  );
}
