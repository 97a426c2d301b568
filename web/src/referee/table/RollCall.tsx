import siren from "icon:siren";
import { useState } from "preact/hooks";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { Form, TextField } from "../parts/fields";
import { Panel, Problem, Tag } from "../parts/Panel";
import { contactText, seatsPresent } from "../players/contact";
import { CommandButton, CommandDialog, useCommand } from "./command";
import { useTable } from "./context";

const t = catalogue({
  en: {
    title: "Roll call",
    meetingPoint: "Meeting point, shown on every screen",
    show: "Show it",
    tally: (safe: number, all: number) => `${safe} of ${all} are safe`,
    lastPlace: (place: string) => `last acted at ${place}`,
    safe: "Safe",
    seen: "I can see them",
    allClear: "All clear",
    effect: "Every screen goes back to the game, which stays paused until you resume it.",
    missing: (many: number) => `Not accounted for yet: ${many}.`,
  },
  es: {
    title: "Recuento",
    meetingPoint: "Punto de encuentro, a la vista en todas las pantallas",
    show: "Mostrarlo",
    tally: (safe, all) => `${safe} de ${all} están a salvo`,
    lastPlace: (place) => `actuó por última vez en ${place}`,
    safe: "A salvo",
    seen: "Está conmigo",
    allClear: "Fin de la emergencia",
    effect: "Todas las pantallas vuelven al juego, que sigue en pausa hasta que lo reanudes.",
    missing: (many) => `Aún sin localizar: ${many}.`,
  },
});

/** The missing come first. The order rests on nothing else, so that no row moves under a finger. */
function useRoll() {
  const roll = seatsPresent(useTable()).filter(([, seat]) => !seat.bot);
  roll.sort(([, a], [, b]) => Number(a.safe) - Number(b.safe));
  return { roll, missing: roll.filter(([, seat]) => !seat.safe).length };
}

function AllClear() {
  const { missing } = useRoll();
  return (
    <CommandDialog title={t.allClear} kind="primary" command={{ do: "all_clear" }}>
      <p>{t.effect}</p>
      {missing > 0 && <p class="problem">{t.missing(missing)}</p>}
    </CommandDialog>
  );
}

function MeetingPoint() {
  const shown = useTable().view.emergency?.meeting_point ?? "";
  const [typed, setTyped] = useState<string>();
  const { send, pending, problem } = useCommand();
  return (
    <Form class="inline" onSubmit={() => send({ do: "stop_all", meeting_point: typed ?? shown })}>
      <TextField label={t.meetingPoint} required value={typed ?? shown} onChange={setTyped} />
      <Button type="submit" pending={pending} disabled={(typed ?? shown) === shown}>
        {t.show}
      </Button>
      <Problem text={problem} />
    </Form>
  );
}

export function RollCall() {
  const { desk, view, ruleset, nameOf, open } = useTable();
  const { roll, missing } = useRoll();
  return (
    <Panel
      title={t.title}
      icon={siren}
      class="perilous"
      tools={<Button onClick={() => open(<AllClear />)}>{t.allClear}</Button>}
    >
      <p class="headline">{t.tally(roll.length - missing, roll.length)}</p>
      <MeetingPoint />
      <ul class="rows">
        {roll.map(([hero, seat]) => {
          const place = ruleset.lastPlace?.(view, hero);
          return (
            <li key={hero}>
              <span class="badge">{seat.number}</span>
              <span class="grow">
                <strong>{nameOf(hero)}</strong>
                <small class="muted">
                  {contactText(seat, desk.now)}
                  {place && ` · ${t.lastPlace(place)}`}
                </small>
              </span>
              {seat.safe ? (
                <Tag tone="good">{t.safe}</Tag>
              ) : (
                <CommandButton command={{ do: "report_safe", as: hero }}>{t.seen}</CommandButton>
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
