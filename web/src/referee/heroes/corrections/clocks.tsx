import { useState } from "preact/hooks";
import type { Timer } from "../../../generated/protocol";
import { catalogue } from "../../../shared/language";
import { durationText } from "../../../shared/time";
import { Countdown } from "../../../shared/ui/Countdown";
import { Remedy } from "../../journal/Remedy";
import { Chips, NumberField } from "../../parts/fields";
import { timerText } from "../describe";
import { useHeroesTable } from "../table";

const t = catalogue({
  en: {
    timer: "Change the timer",
    left: "Seconds left",
    quick: "Usual changes",
    endNow: "End it now",
    limit: "Change the time limit",
    minutes: "Minutes of play in all",
    noLimit: "No limit",
  },
  es: {
    timer: "Cambiar el temporizador",
    left: "Segundos que quedan",
    quick: "Cambios habituales",
    endNow: "Acabarlo ya",
    limit: "Cambiar el límite de tiempo",
    minutes: "Minutos de juego en total",
    noLimit: "Sin límite",
  },
});

export function SetTimer({ timer }: { timer: Timer }) {
  const { view, clock, nameOf } = useHeroesTable();
  const [left] = useState(() => Math.max(0, Math.ceil((timer.until_ms - clock.now()) / 1000)));
  const [seconds, setSeconds] = useState(Number.NaN);
  const longer = [30, 60, 120].map((more) => [left + more, `+${durationText(more)}`] as const);
  return (
    <Remedy
      title={t.timer}
      command={Number.isNaN(seconds) ? null : { do: "set_timer", timer: timer.id, seconds }}
    >
      <p>
        {timer.hero && <strong>{nameOf(timer.hero)} · </strong>}
        {timerText(view, timer)} <Countdown clock={clock} untilMs={timer.until_ms} />
      </p>
      <Chips label={t.quick} value={seconds} onChange={setSeconds} options={[[0, t.endNow], ...longer]} />
      <NumberField label={t.left} value={seconds} onChange={setSeconds} />
    </Remedy>
  );
}

export function SetTimeLimit() {
  const { view, clock } = useHeroesTable();
  const [present] = useState(() => Math.ceil((view.ends_at_ms ?? clock.now()) / 60_000));
  const [minutes, setMinutes] = useState(Number.NaN);
  const longer = [5, 15, 30].map((more) => [present + more, `+${more} min`] as const);
  const seconds = Math.round(minutes * 60);
  return (
    <Remedy title={t.limit} command={Number.isNaN(seconds) ? null : { do: "set_time_limit", seconds }}>
      <Chips label={t.quick} value={minutes} onChange={setMinutes} options={[...longer, [0, t.noLimit]]} />
      <NumberField label={t.minutes} step="any" value={minutes} onChange={setMinutes} />
    </Remedy>
  );
}
