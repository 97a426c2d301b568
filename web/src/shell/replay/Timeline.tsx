import backward from "icon:fast-backward-button";
import forward from "icon:fast-forward-button";
import next from "icon:next-button";
import pause from "icon:pause-button";
import play from "icon:play-button";
import previous from "icon:previous-button";
import { useMemo } from "preact/hooks";
import t from "#messages/replay/timeline";
import type { StoryLine } from "../../generated/protocol";
import { clockText } from "../../lib/time";
import { Button } from "../../lib/ui/Button";
import { momentAt, momentOfStep } from "./address";
import { useReplay } from "./context";
import { type Playback, speeds } from "./playback";
import { countLeading } from "./recording";
import { topicsOf } from "./story";

/** Marks of one topic closer than this share of the game are drawn as one. */
const slots = 160;

function Marks({ marked, length }: { marked: readonly StoryLine[]; length: number }) {
  const topics = topicsOf(useReplay().ruleset);
  const slotOf = (line: StoryLine) => Math.round(slots * Math.min(1, line.time_ms / length));
  const drawn = new Map(marked.map((line) => [`${line.topic} ${slotOf(line)}`, line]));
  return (
    <div class="marks" aria-hidden="true">
      {[...drawn].map(([key, line]) => (
        <i
          key={key}
          class="pin"
          data-pin={topics[line.topic]?.pin}
          style={{ left: `${(100 * slotOf(line)) / slots}%` }}
        />
      ))}
    </div>
  );
}

function MarkKey({ marked }: { marked: readonly StoryLine[] }) {
  const used = new Set(marked.map(({ topic }) => topic));
  const topics = Object.entries(topicsOf(useReplay().ruleset)).filter(([topic]) => used.has(topic));
  return (
    <p class="mark-key">
      {topics.map(([topic, { name, pin }]) => (
        <span key={topic}>
          <i class="pin" data-pin={pin} /> {name}
        </span>
      ))}
    </p>
  );
}

export function Timeline({ playback }: { playback: Playback }) {
  const { recording, story, replay } = useReplay();
  const { moment, playing, speed, seek, setPlaying, setSpeed } = playback;
  const length = Math.max(1, replay.summary.length_ms);
  const marked = useMemo(() => story.filter((line) => line.marked), [story]);
  const marks = useMemo(() => <Marks marked={marked} length={length} />, [marked, length]);
  const key = useMemo(() => <MarkKey marked={marked} />, [marked]);

  function stepTo(step: number) {
    setPlaying(false);
    seek(momentOfStep(recording, step));
  }
  const back = (lines: readonly StoryLine[]) =>
    stepTo(lines[countLeading(lines, ({ step }) => step < moment.step) - 1]?.step ?? 0);
  const on = (lines: readonly StoryLine[]) =>
    stepTo(lines[countLeading(lines, ({ step }) => step <= moment.step)]?.step ?? recording.lastStep);

  return (
    <section class="timeline" aria-label={t.timeline}>
      <div class="track">
        {marks}
        <input
          type="range"
          max={length}
          step="any"
          value={moment.timeMs}
          style={{ "--done": `${(100 * moment.timeMs) / length}%` }}
          aria-label={t.time}
          aria-valuetext={clockText(moment.timeMs)}
          onInput={({ currentTarget }) => seek(momentAt(recording, currentTarget.valueAsNumber))}
        />
      </div>
      <p class="clock">
        <b>{clockText(moment.timeMs)}</b> / {clockText(length)}
      </p>
      {key}
      <div class="transport">
        <Button
          kind="quiet"
          icon={previous}
          aria-label={t.lastMark}
          data-repeats
          onClick={() => back(marked)}
        />
        <Button kind="quiet" icon={backward} aria-label={t.back} data-repeats onClick={() => back(story)} />
        <Button
          kind="primary"
          icon={playing ? pause : play}
          aria-label={playing ? t.pause : t.play}
          onClick={() => setPlaying(!playing)}
        />
        <Button kind="quiet" icon={forward} aria-label={t.on} data-repeats onClick={() => on(story)} />
        <Button kind="quiet" icon={next} aria-label={t.nextMark} data-repeats onClick={() => on(marked)} />
        <select
          aria-label={t.speed}
          value={speed}
          onChange={(event) => setSpeed(Number(event.currentTarget.value))}
        >
          {speeds.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
