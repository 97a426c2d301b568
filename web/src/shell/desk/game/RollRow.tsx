import undo from "icon:anticlockwise-rotation";
import careWords from "#messages/care/roll";
import playerWords from "#messages/desk/playerRow";
import t from "#messages/desk/rollRow";
import type { Seat } from "../../../generated/protocol";
import { useArmed } from "../../../lib/ui/Sheet";
import { Note } from "../../roll/Note";
import { contactText, hasNoPhones, isPhoneless, stopNews } from "../players/contact";
import type { HeroProps } from "../ruleset";
import { Tag } from "../ui/Panel";
import { CommandButton } from "./command";
import { useLiveGame } from "./context";

interface MarkProps extends HeroProps {
  /** One child of its patrol. */
  member?: number;
}

/** It may take the place of "I can see them" just as the finger comes down, if the player reports first. */
function Mark({ hero, member }: MarkProps) {
  return (
    <>
      <Tag tone="good">{t.safe}</Tag>
      <CommandButton
        kind="quiet"
        icon={undo}
        aria-label={t.unmark}
        title={t.unmark}
        disabled={!useArmed()}
        command={{ do: "report_safe", as: hero, member, safe: false }}
      />
    </>
  );
}

function Sighting({ hero, member, safe, words = t.seen }: MarkProps & { safe: boolean; words?: string }) {
  return (
    <div class="mark">
      {safe ? (
        <Mark hero={hero} member={member} />
      ) : (
        <CommandButton command={{ do: "report_safe", as: hero, member }}>{words}</CommandButton>
      )}
    </div>
  );
}

/** One hero in the roll call, with each child of a patrol below it. No mark changes the height of a row. */
export function RollRow({ hero, seat }: HeroProps & { seat: Seat }) {
  const liveGame = useLiveGame();
  const { desk, view, ruleset, nameOf } = liveGame;
  // Of someone who never had a phone, a phone can tell nothing.
  const isBrief = isPhoneless(seat) && seat.last_contact === null;
  const goesWithoutSaying = isBrief && hasNoPhones(liveGame);
  const place = ruleset.lastPlace?.(view, hero);
  const news = stopNews(seat, desk);
  const notes = [
    ruleset.hasLeft(view, hero) && t.removed,
    seat.lent_to && playerWords.lent({ to: nameOf(seat.lent_to) }),
    seat.bot ? t.bot : !goesWithoutSaying && contactText(seat, desk.now),
    place && t.lastPlace({ place }),
  ];
  const members = seat.members ?? [];
  return (
    <>
      <li class={isBrief ? "brief" : ""}>
        <span class="badge">{seat.number}</span>
        <strong>{nameOf(hero)}</strong>
        <Sighting hero={hero} safe={seat.safe} words={members.length > 0 ? careWords.allSeen : undefined} />
        <small class="muted">
          {!seat.safe && !isBrief && <b class={news}>{t.stop[news]} · </b>}
          {notes.filter(Boolean).join(" · ")}
        </small>
        <Note text={seat.note} />
      </li>
      {members.map(({ id, name, note, safe }) => (
        <li key={id} class="of-patrol">
          <span>{name}</span>
          <Sighting hero={hero} member={id} safe={safe} />
          <Note text={note} />
        </li>
      ))}
    </>
  );
}
