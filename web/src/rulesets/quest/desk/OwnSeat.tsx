// The referee may be playing on this same phone.

import cards from "icon:poker-hand";
import t from "#messages/quest-desk/ownSeat";
import type { Identity, QuestView } from "../../../generated/protocol";
import { get } from "../../../lib/http";
import { usePolled } from "../../../lib/polling";
import { Icon } from "../../../lib/ui/Icon";
import { phoneAddress } from "../../../shell/addresses";
import { useLiveGame } from "../../../shell/desk/game/context";

/** Leads to the first page, which offers a seat, or goes on to the one that this browser has. */
export function TakeSeat() {
  return (
    <a class="button" href={`/#j=${useLiveGame().desk.join_code}`}>
      <Icon of={cards} /> {t.take}
    </a>
  );
}

/** Nothing, unless this browser holds a seat at this table. */
export function BackToSeat() {
  const { game, view, nameOf } = useLiveGame<QuestView>();
  const me = usePolled(() => get<Identity>("/api/me").catch(() => null), 10_000).value;
  if (me?.game !== game || me.removed) return null;
  const isAsked = view.phase === "running" && view.table.question?.waiting.includes(me.hero);
  return (
    <a class={isAsked ? "button primary" : "button"} href={phoneAddress(view.game.ruleset)}>
      <Icon of={cards} /> {(isAsked ? t.asked : t.play)({ name: nameOf(me.hero) })}
    </a>
  );
}
