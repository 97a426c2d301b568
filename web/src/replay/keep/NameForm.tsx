import mask from "icon:domino-mask";
import type { ReplaySummary } from "../../generated/protocol";
import { inBadgeOrder } from "../../shared/badges";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import type { Names } from "./names";

const t = catalogue({
  en: {
    title: "Replace the names",
    about: "In everything that you save from here. The game itself keeps its names.",
    reasons: "The log keeps the referee's reasons as they were typed, since they are part of its chain.",
    hide: "Numbers for everyone",
    restore: "The real names",
    game: "The game",
    hero: (number: number) => `Hero ${number}`,
  },
  es: {
    title: "Cambiar los nombres",
    about: "En todo lo que guardes desde aquí. La partida conserva los suyos.",
    reasons:
      "El registro conserva los motivos del árbitro tal como se escribieron: forman parte de su cadena.",
    hide: "Números para todos",
    restore: "Los nombres reales",
    game: "La partida",
    hero: (number) => `Héroe ${number}`,
  },
});

function mapPlayers(
  { players }: ReplaySummary,
  nameOf: (player: { name: string; number: number }, hero: string) => string,
) {
  return Object.fromEntries(Object.entries(players).map(([hero, player]) => [hero, nameOf(player, hero)]));
}

export function realNames(summary: ReplaySummary): Names {
  return { name: summary.name, players: mapPlayers(summary, ({ name }) => name) };
}

/** A field left blank gives the hero's number, never the name that was being taken out. */
export function filledIn(summary: ReplaySummary, names: Names): Names {
  const typed = (name = "") => (name.trim() ? name : "");
  return {
    name: typed(names.name) || "Heraldo",
    players: mapPlayers(summary, ({ number }, hero) => typed(names.players[hero]) || t.hero(number)),
  };
}

interface Props {
  summary: ReplaySummary;
  names: Names;
  onChange(names: Names): void;
}

export function NameForm({ summary, names, onChange }: Props) {
  const players = inBadgeOrder(summary.players);
  const rename = (hero: string, name: string) =>
    onChange({ ...names, players: { ...names.players, [hero]: name } });
  return (
    <details class="card names">
      <summary>
        <Icon of={mask} /> {t.title}
      </summary>
      <div class="pile">
        <p>
          {t.about} {t.reasons}
        </p>
        <div class="choices">
          <Button onClick={() => onChange(filledIn(summary, { ...names, players: {} }))}>{t.hide}</Button>
          <Button onClick={() => onChange(realNames(summary))}>{t.restore}</Button>
        </div>
        <label>
          {t.game}
          <input
            value={names.name}
            maxLength={300}
            onChange={({ currentTarget }) => onChange({ ...names, name: currentTarget.value })}
          />
        </label>
        {players.map(([hero, { name }]) => (
          <label key={hero}>
            {name}
            <input
              value={names.players[hero]}
              maxLength={64}
              onChange={({ currentTarget }) => rename(hero, currentTarget.value)}
            />
          </label>
        ))}
      </div>
    </details>
  );
}
