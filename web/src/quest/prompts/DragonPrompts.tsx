import { catalogue, list } from "../../shared/language";
import { Spotlight } from "../../shared/quest/Chronicle";
import { capital, cardName, figureName, namesOf } from "../../shared/quest/pack";
import { kindPictures, pictures } from "../../shared/quest/pictures";
import { Button } from "../../shared/ui/Button";
import { usePlay } from "../play";
import { playable } from "../Treasure";
import { Picker, usePicks } from "./Picker";

const t = catalogue({
  en: {
    strike: (dragon: string) => `Strike ${dragon}!`,
    armour: "Your strongest fighter broke the scales. Choose the one that strikes.",
    blow: (card: string, steps: number) => `${card}: ${steps} back`,
    stirs: (dragon: string) => `${dragon} is about to fly`,
    landing: (from: number, to: number) => `From space ${from} to space ${to}.`,
    gate: "That would lose the game!",
    standing: (figures: string) => `Standing there: ${figures}.`,
    cards: "Treasure that shortens the flight",
    play: "Play the treasure",
    pass: "Let it fly",
  },
  es: {
    strike: (dragon) => `¡Golpea: ${dragon} está a tiro!`,
    armour: "Tu carta más fuerte ha roto las escamas. Elige la que golpea.",
    blow: (card, steps) => `${card}: retrocede ${steps}`,
    stirs: (dragon) => `${dragon} va a volar`,
    landing: (from, to) => `De la casilla ${from} a la ${to}.`,
    gate: "¡Así se pierde la partida!",
    standing: (figures) => `Allí: ${figures}.`,
    cards: "Tesoros que acortan el vuelo",
    play: "Jugar el tesoro",
    pass: "Dejar que vuele",
  },
});

export function StrikePrompt() {
  const { view, answer } = usePlay();
  const { pack, table } = view;
  return (
    <>
      <h2>{t.strike(namesOf(pack).dragon)}</h2>
      <p>{t.armour}</p>
      {view.can.strikes.map(({ command, to }, place) => (
        <Button
          key={`${command.card} ${command.doubled}`}
          kind={place === 0 ? "primary" : "plain"}
          icon={command.doubled ? pictures.wizard : kindPictures.fighter}
          onClick={() => answer(command)}
        >
          {t.blow(`${cardName(pack, command.card)}${command.doubled ? " ×2" : ""}`, to - table.dragon)}
        </Button>
      ))}
    </>
  );
}

export function TreasurePrompt() {
  const { view, hand, answer } = usePlay();
  const { pack, table } = view;
  const picks = usePicks(hand.filter((id) => playable(view, "ward").includes(id)));
  const landing = view.landing ?? table.dragon;
  const there = table.figures.filter(({ space, standing }) => space === landing && standing !== "fallen");
  return (
    <>
      <h2>{capital(t.stirs(namesOf(pack).dragon))}</h2>
      <div class="beside">
        <Spotlight view={view} />
        <div class="stack">
          <p>{t.landing(table.dragon, landing)}</p>
          {pack.board.spaces[landing]?.kind === "gate" && <p class="problem">{t.gate}</p>}
          {there.length > 0 && (
            <p class="problem">{t.standing(list(there.map(({ id }) => figureName(view, id))))}</p>
          )}
        </div>
      </div>
      <Picker label={t.cards} picks={picks} />
      <div class="pair">
        <Button onClick={() => answer({ do: "pass" })}>{t.pass}</Button>
        <Button
          kind="primary"
          disabled={picks.picked.length === 0}
          onClick={() => answer({ do: "treasure", cards: picks.picked })}
        >
          {t.play}
        </Button>
      </div>
    </>
  );
}
