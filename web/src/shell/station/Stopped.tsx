import { useEffect } from "preact/hooks";
import linkWords from "#messages/phone/linkStatus";
import t from "#messages/station/stop";
import { insistOnSound, raiseAlert } from "../../lib/alerts";
import { RingReferee } from "../phone/Calls";
import { StopOrder } from "../phone/Emergency";
import { refereeMessages } from "../phone/referee-messages";
import { useArrivals } from "../phone/seen";
import { Roll } from "./Roll";
import { useUrgent } from "./urgent";
import type { MarshalLink, MarshalView } from "./view";

/** Fills the screen during an emergency, and from the moment that this marshal asks for one. */
export function Stopped({ link, view }: { link: MarshalLink; view: MarshalView }) {
  const said = refereeMessages(view).filter(({ emergency }) => emergency);
  const unsent = useUrgent(view).length;
  const delivered = view.emergency !== null;

  useEffect(() => {
    if (!delivered) return;
    insistOnSound(true);
    raiseAlert("danger");
    return () => insistOnSound(false);
  }, [delivered]);
  useArrivals(said, () => raiseAlert("notice"));

  return (
    <main class="station-stopped">
      <div class="emergency stack">
        <StopOrder meetingPoint={view.emergency?.meeting_point} />
        <div class="stack said" aria-live="assertive">
          {!delivered && <p class="strip cut">{t.undelivered}</p>}
          {said.reverse().map(({ id, text }) => (
            <p key={id} class="strip">
              {text}
            </p>
          ))}
        </div>
        <RingReferee link={link} />
      </div>
      {delivered && <Roll view={view} />}
      {delivered && link.status === "cut" && (
        <p class="strip cut" role="alert">
          {linkWords.cut} {t.unsentMarks({ count: unsent })}
        </p>
      )}
    </main>
  );
}
