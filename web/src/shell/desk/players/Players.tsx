import friends from "icon:three-friends";
import { useState } from "preact/hooks";
import t from "#messages/desk/players";
import seatingWords from "#messages/desk/seating";
import { fold } from "../../../lib/search";
import { Button } from "../../../lib/ui/Button";
import { PrintRoll } from "../care/PrintRoll";
import { type LiveGame, useLiveGame } from "../game/context";
import { Chips } from "../ui/fields";
import { LongList } from "../ui/LongList";
import { Panel } from "../ui/Panel";
import { hasNoPhones, isPhoneless, isSilent, seatsPresent } from "./contact";
import { PlayerRow } from "./PlayerRow";
import { AddHero } from "./seating";

/** A list this short is read at a glance, and is easier to tap if it keeps still. */
const handful = 12;

function urgency(hero: string, liveGame: LiveGame): number {
  const calls = liveGame.desk.calls.filter((call) => call.open && call.hero === hero);
  if (calls.some((call) => call.kind === "emergency")) return 300;
  if (calls.length > 0) return 200;
  return (isSilent(hero, liveGame) ? 1 : 0) + (liveGame.ruleset.urgency?.(liveGame.view, hero) ?? 0);
}

export function Players() {
  const liveGame = useLiveGame();
  const { view, ruleset, open } = liveGame;
  const [sought, setSought] = useState("");
  const [filter, setFilter] = useState("all");

  const everyone = Object.entries(view.heroes).map(([hero, { name, number }]) => {
    return { hero, name, number, urgency: urgency(hero, liveGame) };
  });
  const many = everyone.length > handful;
  everyone.sort((a, b) => (many ? b.urgency - a.urgency : 0) || a.number - b.number);

  const removed = everyone.filter(({ hero }) => ruleset.hasLeft(view, hero));
  const playing = everyone.filter((each) => !removed.includes(each));
  const attention = everyone.filter((each) => each.urgency > 0);
  const phoneless = new Set(
    seatsPresent(liveGame).flatMap(([hero, seat]) => (isPhoneless(seat) ? [hero] : [])),
  );
  const noPhone = hasNoPhones(liveGame) ? [] : everyone.filter(({ hero }) => phoneless.has(hero));
  const groups = [
    { key: "all", label: t.all({ count: playing.length }), members: [...playing, ...removed] },
    { key: "attention", label: t.attention({ count: attention.length }), members: attention },
    ...(ruleset.sides?.() ?? []).map(([side, name]) => {
      const members = playing.filter(({ hero }) => ruleset.sideOf?.(view, hero) === side);
      return { key: side, label: `${name} (${members.length})`, members };
    }),
    { key: "noPhone", label: t.noPhone({ count: noPhone.length }), members: noPhone },
    { key: "removed", label: t.removed({ count: removed.length }), members: removed },
  ].filter(({ key, members }) => members.length > 0 || key === filter);

  const wanted = fold(sought);
  const shown = (groups.find(({ key }) => key === filter)?.members ?? everyone).filter(
    ({ name, number }) => wanted.replace("#", "") === `${number}` || fold(name).includes(wanted),
  );

  return (
    <Panel
      title={t.title}
      icon={friends}
      tools={liveGame.seatsOpen && <Button onClick={() => open(<AddHero />)}>{seatingWords.add}</Button>}
    >
      {everyone.length > 0 && (many || view.phase !== "lobby") && (
        <div class="filters">
          <input
            type="search"
            aria-label={t.search}
            placeholder={t.search}
            size={t.search.length}
            style={{ "--letters": t.search.length }}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
          <Chips
            label={t.show}
            value={filter}
            onChange={setFilter}
            options={groups.map(({ key, label }) => [key, label] as const)}
          />
        </div>
      )}
      <LongList items={shown} first={30} empty={everyone.length > 0 ? t.nobody : t.nobodyYet}>
        {({ hero, number }) => <PlayerRow key={hero} hero={hero} number={number} />}
      </LongList>
      {everyone.length > 0 && <PrintRoll />}
    </Panel>
  );
}
