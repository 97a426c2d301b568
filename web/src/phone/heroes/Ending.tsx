import scroll from "icon:scroll-unfurled";
import { Emblem } from "../../shared/heroes/Emblem";
import { heroName, sideNames } from "../../shared/heroes/names";
import { catalogue } from "../../shared/language";
import { Icon } from "../../shared/ui/Icon";
import { Seal } from "../shell/Seal";
import { heroesOf, usePlay } from "./play";

const t = catalogue({
  en: {
    wins: (side: string) => `${side} wins!`,
    draw: "A draw",
    how: {
      conquest: "The last enemy city has fallen.",
      time: "Time has run out.",
      referee: "The referee has ended the game.",
    },
    lost: "Your last city has fallen.",
    replay: "See the replay and your hero's card",
    soon: "Save your pictures now, before the Wi-Fi is packed away.",
    heroes: "The heroes",
    level: (level: number) => `level ${level}`,
  },
  es: {
    wins: (side) => `¡Gana el ${side}!`,
    draw: "Empate",
    how: {
      conquest: "Ha caído la última ciudad enemiga.",
      time: "Se ha acabado el tiempo.",
      referee: "El árbitro ha terminado la partida.",
    },
    lost: "Ha caído vuestra última ciudad.",
    replay: "Ver la repetición y la carta de tu héroe",
    soon: "Guarda tus imágenes ahora, antes de que recojan la wifi.",
    heroes: "Los héroes",
    level: (level) => `nivel ${level}`,
  },
});

export function Ending() {
  const { view, side } = usePlay();
  const winner = view.winner === "draw" ? null : view.winner;
  const conquered = view.ending === "conquest" && winner !== side;
  const heroes = [...heroesOf(view, "good"), ...heroesOf(view, "evil")];
  heroes.sort((one, other) => (other.level ?? 0) - (one.level ?? 0));
  return (
    <>
      <section class="proclamation" data-side={winner ?? "none"}>
        <Emblem side={winner} />
        <h2>{winner ? t.wins(sideNames[winner]) : t.draw}</h2>
        <p>{conquered ? t.lost : view.ending && t.how[view.ending]}</p>
      </section>
      <a class="button primary wide" href={`/replay?game=${encodeURIComponent(view.game.id)}`}>
        <Icon of={scroll} /> {t.replay}
      </a>
      <p class="centred muted">{t.soon}</p>
      <Seal game={view.game} />
      <h2 class="rule">{t.heroes}</h2>
      <ol class="standings">
        {heroes.map((hero) => (
          <li key={hero.id}>
            <Emblem side={hero.side} /> <b>{heroName(view.heroes, hero.id)}</b> {t.level(hero.level ?? 1)}
          </li>
        ))}
      </ol>
    </>
  );
}
