import "./outbox.css";
import check from "icon:check-mark";
import t from "#messages/phone/outbox";
import refusals from "#messages/phone/outboxRefusals";
import phases from "#messages/phone/phases";
import type { Refusal } from "../../../lib/link/outbox";
import { lookUp } from "../../../lib/messages/messages";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { crossIcon, Sheet, useArmed } from "../../../lib/ui/Sheet";
import { explain } from "../../refusals";
import { forgetAct, type KeptAct, useKeptActs } from "./acts";

interface Props<Command> {
  acts: KeptAct<Command>[];
  wordsFor(act: KeptAct<Command>): NonNullable<KeptAct["words"]>;
  explain(refusal: Refusal, command: Command): string;
  /** As many as fit on a small screen, so that none is put away unread. */
  refusalsAtOnce?: number;
}

/** How acts have ended. They stay, in every tab, until the player puts them away. */
export function Outcomes<Command>({ acts, wordsFor, explain, refusalsAtOnce = 2 }: Props<Command>) {
  const refused = acts.filter(({ state }) => state === "refused");
  const unshown = Math.max(0, refused.length - refusalsAtOnce);
  const done = unshown > 0 ? [] : acts.filter(({ state }) => state === "done");
  const shown = [...refused.slice(0, refusalsAtOnce), ...done];
  const armed = useArmed(shown.map(({ id }) => id).join());
  if (shown.length === 0) return null;

  function line(act: KeptAct<Command>) {
    const { id, refusal } = act;
    const words = wordsFor(act);
    if (!refusal) {
      return (
        <p key={id} class="line">
          <Icon of={check} /> {t.done({ act: words.act })}
        </p>
      );
    }
    const reason = lookUp(refusals, refusal.code) ?? words.reason ?? explain(refusal, act.command);
    return (
      <p key={id} class="line refused">
        <Icon of={crossIcon} />
        {refusal.code === "unknown" ? (
          t.unknown({ act: words.act })
        ) : (
          <span>
            {t.refused({ act: words.act, reason: reason.replace(/\.$/, "") })} <b>{words.putBack}</b>
          </span>
        )}
      </p>
    );
  }

  return (
    <section class="card resent outcomes" aria-label={t.outcomes} aria-live="polite">
      <b>{t.outcomes}</b>
      <Button disabled={!armed} onClick={() => shown.forEach(({ id }) => void forgetAct(id))}>
        {unshown > 0 ? t.more({ count: unshown }) : t.seen}
      </Button>
      {shown.map(line)}
    </section>
  );
}

/** The acts of a game or a hero that this phone no longer has. It shows over any page, even that for joining. */
export function LeftBehind() {
  const acts = useKeptActs().filter(({ leftBehind }) => leftBehind);
  if (acts.length === 0) return null;
  return (
    <Sheet title={t.leftBehind} onClose={() => acts.forEach(({ id }) => void forgetAct(id))}>
      <Outcomes
        acts={acts}
        wordsFor={({ words }) => words ?? { act: phases.anAct }}
        explain={(refusal) => explain(refusal)}
        refusalsAtOnce={acts.length}
      />
    </Sheet>
  );
}
