import signal from "icon:aerial-signal";
import t from "#messages/phone/linkStatus";
import { Icon } from "../../lib/ui/Icon";
import { spacedCode } from "./form";
import { useKnownSpare } from "./known-spare";
import type { HostLink } from "./links";
import { ResentNotice } from "./ResentNotice";

/** While the link is live, it only says what a take-over by the spare has meant. */
export function LinkStatus({ link }: { link: HostLink }) {
  const { game, desk } = link.viewpoint;
  const spare = useKnownSpare(game);
  const paused = link.view?.phase === "paused" && !link.view.emergency;
  if (link.status === "live") return desk ? null : <ResentNotice game={game} paused={paused} />;
  if (link.status === "connecting") {
    return (
      <p class="connecting">
        <span class="spinner" /> {t.connecting}
      </p>
    );
  }
  return (
    <div class="strip cut" role="alert">
      <Icon of={signal} />
      <div>
        <b>{link.serverStopped ? t.stopped : t.cut}</b> {link.serverStopped ? t.stoppedHelp : t.help}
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
