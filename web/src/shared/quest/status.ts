import type { QuestView } from "../../generated/protocol";
import { catalogue, list } from "../language";
import { capital, namesOf, playerName } from "./pack";

const t = catalogue({
  en: {
    lobby: "The crews gather",
    paused: "Paused",
    players: "You all win!",
    dragon: (dragon: string) => `${dragon} wins`,
    over: "The game is over",
    move: (who: string) => `${who}: move a figure`,
    cards: (who: string) => `${who}: play cards or draw`,
    fight: (who: string) => `${who}: fight!`,
    strike: (who: string) => `${who}: strike the dragon!`,
    snare: (who: string) => `${who}: who is caught?`,
    trade: (who: string) => `${who}: a trade is offered`,
    treasure: (who: string) => `${who}: play treasure?`,
  },
  es: {
    lobby: "Se reúnen las cuadrillas",
    paused: "En pausa",
    players: "¡Ganáis todos!",
    dragon: (dragon) => `Gana ${dragon}`,
    over: "La partida ha terminado",
    move: (who) => `${who}: mueve una figura`,
    cards: (who) => `${who}: juega cartas o roba`,
    fight: (who) => `${who}: ¡a luchar!`,
    strike: (who) => `${who}: ¡golpea al dragón!`,
    snare: (who) => `${who}: ¿quién cae en la trampa?`,
    trade: (who) => `${who}: te proponen un cambio`,
    treasure: (who) => `${who}: ¿algún tesoro?`,
  },
});

/** What the table is waiting for, or how the game ended. */
export function headline(view: QuestView): string {
  const { question } = view.table;
  if (view.phase === "lobby" || view.phase === "paused") return t[view.phase];
  if (question) return t[question.kind](list(question.waiting.map((hero) => playerName(view, hero))));
  if (view.winner === "dragon") return capital(t.dragon(namesOf(view.pack).dragon));
  return view.winner ? t.players : t.over;
}
