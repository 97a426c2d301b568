import bell from "icon:ringing-bell";
import t from "#messages/desk/inbox";
import { clockText } from "../../../lib/time";
import { useLiveGame } from "../game/context";
import { senderOf } from "../journal/EntryText";
import { contactText, isSilent, seatsPresent } from "../players/contact";
import { HeroSheet } from "../players/HeroSheet";
import { LongList } from "../ui/LongList";
import { Panel } from "../ui/Panel";
import { ArrivalCard } from "./ArrivalCard";
import { CallCard } from "./CallCard";
import { FarApartFlags, type Flags } from "./FarApart";
import { type InboxItem, isArrival, openItems } from "./items";
import { verbText } from "./verbs";

function SilentPhones() {
  const liveGame = useLiveGame();
  const { desk, nameOf, open } = liveGame;
  const silent = seatsPresent(liveGame).filter(([hero]) => isSilent(hero, liveGame));
  if (silent.length === 0) return null;
  return (
    <details>
      <summary>{t.silent({ count: silent.length })}</summary>
      <LongList items={silent} first={8}>
        {([hero, seat]) => (
          <li key={hero}>
            <button type="button" class="row-button" onClick={() => open(<HeroSheet hero={hero} />)}>
              <strong class="grow">{nameOf(hero)}</strong>{" "}
              <small class="muted">{contactText(seat, desk.now)}</small>
            </button>
          </li>
        )}
      </LongList>
    </details>
  );
}

function Refusals() {
  const liveGame = useLiveGame();
  const { desk, ruleset, nameOf } = liveGame;
  if (desk.refusals.length === 0) return null;
  return (
    <details>
      <summary>{t.refused({ count: desk.refusals.length })}</summary>
      <LongList items={[...desk.refusals].reverse()} first={8}>
        {(refusal) => {
          const who = refusal.hero ? nameOf(refusal.hero) : (senderOf(refusal, liveGame) ?? "");
          return (
            <li>
              <span class="grow sentence">
                {t.tried({ who, verb: verbText(refusal.do, ruleset.verbs) })}
                <small class="muted">
                  {clockText(refusal.at_ms)} · {ruleset.explain(refusal)}
                </small>
              </span>
            </li>
          );
        }}
      </LongList>
    </details>
  );
}

function ClosedCalls() {
  const closed = useLiveGame().desk.calls.filter((call) => !call.open);
  if (closed.length === 0) return null;
  closed.sort((a, b) => b.at - a.at);
  return (
    <details>
      <summary>{t.closed({ count: closed.length })}</summary>
      <LongList items={closed} first={8} class="calls">
        {(call, place) => <CallCard key={call.id} call={call} place={place} />}
      </LongList>
    </details>
  );
}

function cardOf(item: InboxItem, place: number) {
  if (item.kind === "matter") return item.card(place);
  if (isArrival(item)) return <ArrivalCard key={item.id} arrival={item} place={place} />;
  return <CallCard key={item.id} call={item} place={place} />;
}

export function Inbox({ farApart }: { farApart: Flags }) {
  return (
    <Panel title={t.title} icon={bell}>
      <LongList items={openItems(useLiveGame())} first={5} empty={t.calm} class="calls">
        {cardOf}
      </LongList>
      <FarApartFlags {...farApart} />
      <ClosedCalls />
      <SilentPhones />
      <Refusals />
    </Panel>
  );
}
