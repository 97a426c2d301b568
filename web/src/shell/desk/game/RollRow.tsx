import undo from "icon:anticlockwise-rotation";
import playerWords from "#messages/desk/playerRow";
import t from "#messages/desk/rollRow";
import type { Seat } from "../../../generated/protocol";
import { useArmed } from "../../../lib/ui/Sheet";
import { contactText, stopNews } from "../players/contact";
import type { HeroProps } from "../ruleset";
import { Tag } from "../ui/Panel";
import { CommandButton } from "./command";
import { useLiveGame } from "./context";

/** It may take the place of "I can see them" just as the finger comes down, if the player reports first. */
function Mark({ hero }: HeroProps) {
  return (
    <>
      <Tag tone="good">{t.safe}</Tag>
      <CommandButton
        kind="quiet"
        icon={undo}
        aria-label={t.unmark}
        title={t.unmark}
        disabled={!useArmed()}
        command={{ do: "report_safe", as: hero, safe: false }}
      />
    </>
  );
}

/** One person in the roll call. Its height is the same whatever it says. */
export function RollRow({ hero, seat }: HeroProps & { seat: Seat }) {
  const { desk, view, ruleset, nameOf } = useLiveGame();
  const place = ruleset.lastPlace?.(view, hero);
  const news = stopNews(seat, desk);
  const notes = [
    ruleset.hasLeft(view, hero) && t.removed,
    seat.lent_to && playerWords.lent({ to: nameOf(seat.lent_to) }),
    seat.bot ? t.bot : contactText(seat, desk.now),
    place && t.lastPlace({ place }),
  ];
  return (
    <li>
      <span class="badge">{seat.number}</span>
      <strong>{nameOf(hero)}</strong>
      <div class="mark">
        {seat.safe ? (
          <Mark hero={hero} />
        ) : (
          <CommandButton command={{ do: "report_safe", as: hero }}>{t.seen}</CommandButton>
        )}
      </div>
      <small class="muted">
        {!seat.safe && <b class={news}>{t.stop[news]} · </b>}
        {notes.filter(Boolean).join(" · ")}
      </small>
    </li>
  );
}
