import { useMemo, useRef } from "preact/hooks";
import { type AlertKind, raiseAlert } from "../../../lib/alerts";
import { useTicking } from "../../../lib/ui/Countdown";
import { useArrivals } from "../../../shell/phone/seen";
import { toast } from "../../../shell/phone/toasts";
import { allNotices } from "./notices";
import { ally, type HeroLink, type OwnView } from "./play";

const byUrgency: AlertKind[] = ["danger", "question", "done", "notice"];
const shownByBattle = ["battle_began", "battle_decided", "looted", "dead_raised", "battle_called_off"];

/** Sounds, buzzes and flashes when something new concerns this hero, whether or not it is the one on screen. */
export function Alarms({ link, view }: { link: HeroLink; view: OwnView }) {
  const { battle, me } = view;
  const { job, back, side } = ally(view, me.hero);
  const dueMs = job?.until_ms ?? back?.until_ms ?? Infinity;
  // Out of reach no news will come, so the phone's own count has to do.
  const ranOutUnheard = useTicking(() => link.status === "cut" && link.clock.now() >= dueMs);
  const phaseId = usePhaseChanges(view.phase);

  const notices = allNotices(view);
  const alarms: { id: string; alert: AlertKind | null }[] = [...notices, { id: phaseId, alert: "notice" }];
  if (side) alarms.push({ id: `side ${side}`, alert: "notice" });
  if (battle?.defender.hero === me.hero) {
    alarms.push({ id: `attacked ${battle.ref}`, alert: battle.how === "conceded" ? "notice" : "danger" });
  }
  for (const { ref, target } of view.claims ?? []) {
    if (target === me.hero) alarms.push({ id: `claim ${ref}`, alert: "question" });
  }
  if (battle?.question) alarms.push({ id: `question ${battle.question.id}`, alert: "question" });
  if (ranOutUnheard) alarms.push({ id: `due ${dueMs}`, alert: "done" });

  useArrivals(alarms, (fresh) => {
    const kind = byUrgency.find((each) => fresh.some(({ alert }) => alert === each));
    if (kind) raiseAlert(kind);
  });
  useArrivals(notices, (fresh) => {
    if (fresh.some(({ event }) => event && shownByBattle.includes(event.type))) return;
    const quiet = fresh.filter(({ alert }) => !alert).slice(-2);
    if (quiet.length > 0) toast("done", quiet.map(({ text }) => text).join(" "));
  });
  return null;
}

/** An id that is new each time the game starts, pauses, resumes or ends. */
function usePhaseChanges(phase: string): string {
  const changes = useRef(0);
  return useMemo(() => `${phase} ${changes.current++}`, [phase]);
}
