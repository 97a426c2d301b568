import hourglass from "icon:hourglass";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import t from "#messages/phone/outbox";
import { raiseAlert } from "../../../lib/alerts";
import { durationText } from "../../../lib/time";
import { Button } from "../../../lib/ui/Button";
import { useTicking } from "../../../lib/ui/Countdown";
import { Icon } from "../../../lib/ui/Icon";
import { useArmed } from "../../../lib/ui/Sheet";
import { heroName } from "../../badges";
import type { PlayerView } from "../links";
import { findAct, isFleeting, type KeptAct, markRefused } from "./acts";
import type { Courier } from "./courier";
import { Outcomes } from "./Outcomes";

interface Props<View extends PlayerView, Command extends { do: string }> {
  outbox: Courier<View, Command>;
  /** The view of the hero on screen. The acts of the others carry their names. */
  view: View;
  /** What is left to do about an act, now that it is done. */
  afterwards?(act: KeptAct<Command>): string;
  /** What the ruleset has to say under the acts that wait. */
  children?: ComponentChildren;
}

/** What has become of the acts that had to wait, the one that needs an answer, and those that still wait. */
export function OutboxList<View extends PlayerView, Command extends { do: string }>(
  props: Props<View, Command>,
) {
  const { outbox, view, afterwards, children } = props;
  const { rules, next } = outbox;
  const acts = outbox.acts.filter(({ id }) => !outbox.inHand.has(id));
  const live = outbox.players[0]?.link.status === "live";
  const asked = useTicking(() => live && next !== undefined && outbox.asks(next)) ? next : undefined;
  const waiting = acts.filter(({ id, state }) => state === "waiting" && id !== asked?.id);
  const latest = waiting[waiting.length - 1];

  function wordsFor(act: KeptAct<Command>) {
    const own = outbox.playerOf(act)?.view ?? view;
    const what = rules.describe(act.command, own);
    const named = act.hero === view.me.hero ? what : `${heroName(view.heroes, act.hero)}: ${what}`;
    const rest = act.state === "done" && afterwards?.(act);
    return { act: rest ? `${named}. ${rest}` : named, putBack: rules.putBack(act.command, own) };
  }

  function discard(act: KeptAct<Command>) {
    const stored = findAct(act.id);
    if (stored?.state !== "waiting" || stored.outUntilMs !== undefined) return;
    markRefused(act.id, { code: "discarded" });
  }

  function why(): string {
    if (!live) return t.noSignal;
    if (asked) return t.afterAnswer;
    if (next?.outUntilMs !== undefined) return t.findingOut;
    const code = next && (outbox.obstacle(next) ?? next.refusal?.code);
    if (code === "not_saved") return t.notSaved;
    return code && code !== "expired"
      ? t.held({ reason: rules.explain({ code }).replace(/\.$/, "") })
      : t.sending;
  }

  return (
    <>
      {asked && (
        <Draft
          key={asked.id}
          act={wordsFor(asked).act}
          ageMs={asked.doneMs ? (outbox.players[0]?.link.clock.now() ?? 0) - asked.doneMs : 0}
          onConfirm={() => outbox.confirm(asked)}
          onDiscard={() => discard(asked)}
        />
      )}
      <Outcomes
        acts={acts}
        wordsFor={wordsFor}
        explain={(refusal, command) => rules.explain(refusal, command, view)}
      />
      {latest && (
        <section class="card draft stack" aria-label={t.waitingActs}>
          <details>
            <summary>
              <Icon of={hourglass} />
              <span>
                <b>{t.waiting({ count: waiting.length, act: wordsFor(latest).act })}</b>{" "}
                <small>{why()}</small>
              </span>
            </summary>
            <ol>
              {waiting.map((act) => (
                <li key={act.id}>
                  <span>
                    {wordsFor(act).act} {act.asksFirst && <small>{t.willAsk}</small>}
                  </span>
                  <Button disabled={act.outUntilMs !== undefined} onClick={() => discard(act)}>
                    {t.discard}
                  </Button>
                </li>
              ))}
            </ol>
          </details>
          {waiting.some(isFleeting) && <p class="problem">{t.fleeting}</p>}
          {children}
        </section>
      )}
    </>
  );
}

interface DraftProps {
  act: string;
  ageMs: number;
  onConfirm(): void;
  onDiscard(): void;
}

function Draft({ act, ageMs, onConfirm, onDiscard }: DraftProps) {
  const minutes = Math.floor(ageMs / 60_000);
  const armed = useArmed();
  useEffect(() => raiseAlert("notice"), []);
  return (
    <section class="card draft stack" aria-label={`${t.draft}: ${act}`}>
      <p>
        <b>
          {t.draft}: {act}.
        </b>{" "}
        {minutes > 0 && t.tapped({ span: durationText(minutes * 60) })} {t.ready}
      </p>
      <div class="pair">
        <Button disabled={!armed} onClick={onDiscard}>
          {t.discard}
        </Button>
        <Button kind="primary" disabled={!armed} onClick={onConfirm}>
          {t.confirm}
        </Button>
      </div>
    </section>
  );
}
