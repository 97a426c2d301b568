import signal from "icon:aerial-signal";
import t from "#messages/phone/linkStatus";
import type { Age } from "../../lib/link/memory";
import { durationText } from "../../lib/time";
import { useTicking } from "../../lib/ui/Countdown";
import { Icon } from "../../lib/ui/Icon";
import { spacedCode } from "./form";
import { useKnownSpare } from "./known-spare";
import type { HostLink } from "./links";
import { useKeptActs } from "./outbox/acts";
import { ResentNotice } from "./ResentNotice";
import { UpdateOffer } from "./UpdateOffer";

function ageText({ ms, atLeast }: Age): string {
  const seconds = Math.floor(ms / 1000);
  const span = durationText(seconds < 60 ? seconds : seconds - (seconds % 60));
  return atLeast ? t.ageAtLeast({ span }) : t.age({ span });
}

export function ViewAge({ link }: { link: HostLink }) {
  const text = useTicking(() => ageText(link.age()));
  return <span aria-live="off">{text}</span>;
}

/** While the link is live, it only says what a take-over by the spare has meant, and offers a newer page. */
export function LinkStatus({ link }: { link: HostLink }) {
  const { game, desk } = link.viewpoint;
  const spare = useKnownSpare(game);
  // The list of waiting acts says as much, and needs the room.
  const actsWait = useKeptActs().some((act) => act.game === game && act.state === "waiting");
  const paused = link.view?.phase === "paused" && !link.view.emergency;
  if (link.status === "live") {
    if (desk) return null;
    return (
      <>
        <ResentNotice game={game} paused={paused} />
        <UpdateOffer
          key={link.connections}
          busy={link.pending.length > 0}
          hidden={Boolean(link.view?.emergency)}
        />
      </>
    );
  }
  if (link.status === "connecting") {
    return (
      <p class="connecting">
        <span class="spinner" />{" "}
        <span>
          {t.connecting} <ViewAge link={link} />
        </span>
      </p>
    );
  }
  return (
    <div class="strip cut" role="alert">
      <Icon of={signal} />
      <div>
        <b>{link.serverStopped ? t.stopped : t.cut}</b> <ViewAge link={link} />{" "}
        {link.serverStopped ? t.stoppedHelp : !actsWait && t.help}
        {spare.url && !desk && (
          <details>
            <summary>{t.showCode}</summary>
            <p class="code">{spacedCode(spare.code)}</p>
            {t.codeHelp}
          </details>
        )}
      </div>
    </div>
  );
}

/** Goes beside a countdown that the server has not vouched for lately. */
export function Unconfirmed({ link }: { link: HostLink }) {
  return link.status === "cut" ? <small class="unconfirmed">{t.unconfirmed}</small> : null;
}
