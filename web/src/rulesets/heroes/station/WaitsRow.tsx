import hourglass from "icon:hourglass";
import bell from "icon:ringing-bell";
import { useState } from "preact/hooks";
import buildingNames from "#messages/heroes/buildings";
import statusNames from "#messages/heroes/statuses";
import lastActWords from "#messages/station/lastAct";
import offerWords from "#messages/station/offers";
import t from "#messages/station/waiting";
import { raiseAlert } from "../../../lib/alerts";
import { Countdown, useTicking } from "../../../lib/ui/Countdown";
import { Icon } from "../../../lib/ui/Icon";
import { Sheet } from "../../../lib/ui/Sheet";
import { heroName } from "../../../shell/badges";
import { ViewAge } from "../../../shell/phone/LinkStatus";
import type { KeptAct } from "../../../shell/phone/outbox/acts";
import { OutboxList } from "../../../shell/phone/outbox/OutboxList";
import { useArrivals } from "../../../shell/phone/seen";
import { speak } from "../../../shell/station/speech";
import { jobName } from "../conditions";
import { GuardianState } from "../GuardianFacts";
import type { Act } from "../phone/play";
import type { Acts } from "./acts";
import { boxesOfAct, cardText } from "./card";
import { postOf, type StationView } from "./view";
import { markSeen, useWaits, type Wait } from "./waits";

interface Props {
  acts: Acts;
  view: StationView;
}

function callText({ job, ending }: Wait): string {
  if (!job) return t.back;
  if (ending === "lost") return t.lost;
  if (job.work === "build")
    return t.built({ building: buildingNames[job.building ?? "hall"], level: job.level });
  return job.work === "study" ? t.studied({ level: job.level }) : t.traded({ amount: job.level });
}

/** The acts that wait for a signal, and those that ended while the marshal had gone on to the next child. */
function Backlog({ acts: { outbox, views, link }, view }: Props) {
  const [open, setOpen] = useState(false);
  const listed = outbox.acts.filter(({ id }) => !outbox.inHand.has(id));
  const ended = listed.filter(({ state }) => state !== "waiting");
  const refused = ended.some(({ state }) => state === "refused");
  const [anyView] = views.values();
  if (open && listed.length === 0) setOpen(false);
  if (listed.length === 0 || !anyView) return null;

  const afterwards = ({ hero, command }: KeptAct<Act>) =>
    `${lastActWords.write} ${cardText(boxesOfAct(hero, command), view, hero)}`;
  const names = [...new Set(ended.map(({ hero }) => heroName(view.heroes, hero)))].join(", ");
  return (
    <li>
      <button
        type="button"
        class={`station-call ${ended.length === 0 ? "unsent" : ""} ${refused ? "refused" : ""}`}
        onClick={() => setOpen(true)}
      >
        <Icon of={ended.length > 0 ? bell : hourglass} />
        <span>
          <b>{ended.length > 0 ? names : t.unsent({ count: listed.length })}</b>{" "}
          <small>{ended.length === 0 ? t.unconfirmed : refused ? t.refused : t.toWrite}</small>
        </span>
      </button>
      {open && (
        <Sheet title={offerWords.title} onClose={() => setOpen(false)}>
          {/* No hero is on screen, so every act carries its child's name. */}
          <OutboxList
            outbox={outbox}
            view={{ ...anyView, me: { ...anyView.me, hero: "" } }}
            afterwards={afterwards}
          >
            {link.status === "cut" && <ViewAge link={link} />}
          </OutboxList>
        </Sheet>
      )}
    </li>
  );
}

/** One row that never changes its height: whom to call, and then who waits here and for how long. */
export function WaitsRow({ acts, view }: Props) {
  const { link } = acts;
  const waits = useWaits(view, link.status === "live");
  // Out of reach, this phone's clock has to say.
  const isOver = ({ ending, untilMs }: Wait) =>
    ending || (link.status === "cut" && link.clock.now() > untilMs);
  useTicking(() => waits.filter(isOver).length);
  const { guardian } = postOf(view);
  const calls = waits.filter(isOver);
  const name = ({ hero }: Wait) => heroName(view.heroes, hero);
  useArrivals(calls, (fresh) => {
    raiseAlert("done");
    for (const call of fresh) speak(`${name(call)}. ${callText(call)}`);
  });

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <ul class="station-waits" aria-label={t.title} tabIndex={0}>
      {calls.map((call) => (
        <li key={call.id} aria-live="assertive">
          <button type="button" class="station-call" onClick={() => markSeen(call.id)}>
            <Icon of={bell} />
            <span>
              <b>{t.call({ hero: name(call) })}</b> <small>{callText(call)}</small>
            </span>
          </button>
        </li>
      ))}
      <Backlog acts={acts} view={view} />
      {waits
        .filter((wait) => !isOver(wait))
        .map((wait) => (
          <li key={wait.id} class="station-timer">
            <span>
              <b>{name(wait)}</b> <Countdown clock={link.clock} untilMs={wait.untilMs} />
            </span>{" "}
            <small>
              {wait.job ? jobName(wait.job) : statusNames[view.heroes[wait.hero]?.status ?? "active"]}
            </small>
          </li>
        ))}
      {guardian && (
        <li class="station-timer station-guardian">
          <b>
            <GuardianState guardian={guardian} clock={link.clock} />
          </b>
        </li>
      )}
      <li class="station-idle muted">
        <Icon of={hourglass} /> {t.nobody}
      </li>
    </ul>
  );
}
