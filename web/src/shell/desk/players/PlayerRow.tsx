import careWords from "#messages/care/roll";
import t from "#messages/desk/playerRow";
import type { PhoneCheck } from "../../../generated/protocol";
import { headCount } from "../../roll/people";
import { useLiveGame } from "../game/context";
import type { HeroProps } from "../ruleset";
import { Tag } from "../ui/Panel";
import { contactText, hasNoPhones, isPhoneless, isSilent } from "./contact";
import { HeroSheet } from "./HeroSheet";

const slowMs = 500;

export function faultsOf({ sound, transport, delay_ms }: PhoneCheck): string[] {
  const faults = [
    !sound && t.mute,
    transport === "http" && t.polling,
    delay_ms > slowMs && t.slow({ ms: delay_ms }),
  ];
  return faults.filter((fault) => fault !== false);
}

function CheckTag({ check }: { check: PhoneCheck | null }) {
  if (!check) return <Tag>{t.unchecked}</Tag>;
  const faults = faultsOf(check);
  return faults.length > 0 ? (
    <Tag tone="warning">{faults.join(" · ")}</Tag>
  ) : (
    <Tag tone="good">{t.ready}</Tag>
  );
}

/** What is worth saying about a player's phone; nothing while all is well in play. */
export function PhoneTags({ hero }: HeroProps) {
  const liveGame = useLiveGame();
  const { desk, view, ruleset, nameOf } = liveGame;
  const seat = desk.seats[hero];
  if (!seat || ruleset.hasLeft(view, hero)) return null;
  return (
    <>
      {desk.calls.some((call) => call.open && !call.upset_by && call.hero === hero) && (
        <Tag tone="warning">{t.calling}</Tag>
      )}
      {Boolean(seat.members?.length) && <Tag>{careWords.people({ count: headCount(seat) })}</Tag>}
      {seat.lent_to && <Tag>{t.lent({ to: nameOf(seat.lent_to) })}</Tag>}
      {seat.bot && <Tag>{contactText(seat, desk.now)}</Tag>}
      {isPhoneless(seat) && !hasNoPhones(liveGame) && (
        <Tag>{view.phase === "lobby" ? t.unclaimed : contactText(seat, desk.now)}</Tag>
      )}
      {isSilent(hero, liveGame) && <Tag tone="warning">{contactText(seat, desk.now)}</Tag>}
      {view.phase === "lobby" && seat.claimed && <CheckTag check={seat.check} />}
    </>
  );
}

export function PlayerRow({ hero, number }: HeroProps & { number: number }) {
  const { view, ruleset, nameOf, open } = useLiveGame();
  return (
    <li data-side={ruleset.sideOf?.(view, hero) ?? "none"}>
      <button type="button" class="row-button player" onClick={() => open(<HeroSheet hero={hero} />)}>
        <span class="badge">{number}</span>
        <strong>{nameOf(hero)}</strong>
        <span class="tags">
          {ruleset.HeroLine && <ruleset.HeroLine hero={hero} />}
          <PhoneTags hero={hero} />
        </span>
      </button>
    </li>
  );
}
