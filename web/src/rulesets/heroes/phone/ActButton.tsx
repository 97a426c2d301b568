import padlock from "icon:padlock";
import helm from "icon:visored-helm";
import type { ComponentChildren } from "preact";
import common from "#messages/common/controls";
import t from "#messages/heroes-phone/actButton";
import type { ButtonProps } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { Confirm, useArmed } from "../../../lib/ui/Sheet";
import { heroName } from "../../../shell/badges";
import { toast } from "../../../shell/phone/toasts";
import { refusalText } from "../refusals";
import { describe } from "./describe";
import { type Act, ally, sameAct, usePlay } from "./play";
import { barredByEvent } from "./proclaimed";

/** On a station, or a phone with several heroes, a sheet covers the switch, so it says whose act it is. */
export function ActingFor() {
  const { view, id, ownLink } = usePlay();
  if (ownLink.view?.me?.borrowed.length === 0) return null;
  return (
    <p class="strip">
      <Icon of={helm} /> <b>{t.actingFor({ hero: heroName(view.heroes, id) })}</b>
    </p>
  );
}

export function useSending(act?: Act): boolean {
  return [...usePlay().outbox.inHand.values()].some((command) => act && sameAct(command, act));
}

interface Props {
  /** What a tap does: sends this act, unless there is an `onTap`. */
  act?: Act;
  onTap?(): void;
  /** From the view's `can`. */
  verdict?: string;
  /** The refusal's details, where the view has them. */
  details?: unknown;
  icon?: string;
  label: ComponentChildren;
  note?: ComponentChildren;
  /** `tile` stacks the icon over the words, and leaves the reason to its row; `danger` and `primary` are colours. */
  look?: string;
  /** It takes a tap at once: it never appears under the finger. */
  eager?: boolean;
}

/** Out of reach, these may have ended unheard. */
const passing = [
  "truce",
  "cooldown",
  "target_out_of_play",
  "target_in_battle",
  "not_started",
  "paused",
  "in_battle",
];
/** An act that waits may be about to change these. */
const ofHoldings = [
  "no_resource",
  "full",
  "missing",
  "no_troops",
  "too_few_regiments",
  "no_pick",
  "pacified",
];

/** Why an act is barred, or `null` if it is not, or if the server's verdict may be out of date. */
export function useWhyNot(): (verdict?: string, details?: unknown, act?: Act) => string | null {
  const { link, view, id, me, waiting, doubts = [] } = usePlay();
  const known = ally(view, id);
  const doubtful = [
    ...doubts,
    ...(link.status === "cut" ? passing : []),
    ...(waiting.length > 0 ? ofHoldings : []),
    ...(known.work && !me.work ? ["busy"] : []),
    ...(known.out_of_play && !me.out_of_play ? ["out_of_play"] : []),
  ];
  return (code = "ok", details = undefined, act = undefined) => {
    if (act && me.out_of_play && me.status !== known.status && act.do !== "pick_skill") {
      return act.do === "return" && me.status === "defeated" ? null : refusalText({ code: "out_of_play" });
    }
    const event = barredByEvent(view, link.clock.now(), code, act);
    if (event) return event;
    return code === "ok" || doubtful.includes(code) ? null : refusalText({ code, details });
  };
}

/** A button for something the rules may forbid. Then it stays in its place, and says why. */
export function ActButton({ act, onTap, verdict, details, icon, label, note, look = "", eager }: Props) {
  const play = usePlay();
  const sending = useSending(act);
  const armed = (useArmed() && (play.settled || !act)) || eager;
  const why = useWhyNot()(verdict, details, act);

  function tap() {
    if (why) toast("refused", why);
    else if (onTap) onTap();
    else if (act) void play.act(act);
  }

  return (
    <button
      type="button"
      class={`act ${look} ${why ? "barred" : ""}`}
      aria-disabled={why !== null}
      aria-busy={sending}
      disabled={!armed || sending}
      onClick={tap}
    >
      {sending ? <span class="spinner act-icon" /> : icon && <Icon of={icon} class="act-icon" />}
      <span class="act-words">
        <b>{label}</b> {note && <small>{note}</small>}{" "}
        {sending && <small class="unseen">{common.sending}</small>}
        {why && (
          <small class={look.includes("tile") ? "unseen" : "why"}>
            <Icon of={padlock} /> {why}
          </small>
        )}
      </span>
    </button>
  );
}

interface ConfirmActProps extends Pick<ButtonProps, "kind" | "icon"> {
  act: Act;
  verdict?: string;
  details?: unknown;
  /** The words on the button, where they are not the title's. */
  action?: string;
  onCancel?(): void;
  children?: ComponentChildren;
}

/** The second tap that a costly act needs. */
export function ConfirmAct({
  act,
  verdict,
  details,
  action,
  onCancel,
  children,
  ...button
}: ConfirmActProps) {
  const play = usePlay();
  const title = describe(act, play.view);
  const why = useWhyNot()(verdict, details, act);
  return (
    <Confirm
      {...button}
      title={title}
      action={action ?? title}
      disabled={why !== null}
      pending={useSending(act)}
      onConfirm={() => play.act(act)}
      onClose={onCancel ?? play.close}
    >
      <ActingFor />
      {children}
      {why && (
        <p class="problem line">
          <Icon of={padlock} /> {why}
        </p>
      )}
    </Confirm>
  );
}
