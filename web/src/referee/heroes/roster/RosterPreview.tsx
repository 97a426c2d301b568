import type { Roster, RosterPlayer } from "../../../generated/protocol";
import { Emblem } from "../../../shared/heroes/Emblem";
import { sideNames, skillNames } from "../../../shared/heroes/names";
import { catalogue } from "../../../shared/language";
import { LongList } from "../../parts/LongList";
import { Tag } from "../../parts/Panel";
import { problemText } from "./problems";

const t = catalogue({
  en: {
    problems: "To check",
    players: "As it was read",
    either: "Either side",
    group: (name: string) => `Group: ${name}`,
    seated: "Already in the game",
  },
  es: {
    problems: "Para revisar",
    players: "Así se ha leído",
    either: "Cualquier bando",
    group: (name) => `Grupo: ${name}`,
    seated: "Ya está en la partida",
  },
});

function Listed({ player, isNew }: { player: RosterPlayer; isNew: boolean }) {
  const { name, side, skills, group } = player;
  const choices = [side ? sideNames[side] : t.either, ...skills.map((skill) => skillNames[skill])];
  return (
    <li>
      <Emblem side={side} />
      <span class="grow">
        <strong>{name}</strong> <small class="muted">{choices.join(" · ")}</small>
      </span>
      {group && <Tag>{t.group(group)}</Tag>}
      {!isNew && <Tag tone="good">{t.seated}</Tag>}
    </li>
  );
}

export function RosterPreview({ roster, fresh }: { roster: Roster; fresh: readonly RosterPlayer[] }) {
  const problems = [...roster.problems].sort((a, b) => Number(b.error) - Number(a.error));
  return (
    <>
      {problems.length > 0 && (
        <section aria-label={t.problems}>
          <h3>{t.problems}</h3>
          <LongList items={problems} first={4} class="plain-list">
            {(problem) => <li class={problem.error ? "problem" : "notice"}>{problemText(problem)}</li>}
          </LongList>
        </section>
      )}
      {roster.players.length > 0 && (
        <section aria-label={t.players}>
          <h3>{t.players}</h3>
          <LongList items={roster.players} first={6}>
            {(player) => <Listed player={player} isNew={fresh.includes(player)} />}
          </LongList>
        </section>
      )}
    </>
  );
}
