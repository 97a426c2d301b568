import type { Game } from "../support/game";

export const secrets = ["blue inhaler", "collected by Gran", "meets at the minibus"] as const;

/** Two children by themselves, and a patrol of three. Gives the heroes' ids. */
export async function seatCamp(game: Game<unknown>) {
  const members = ["Íñigo Muñoz", { name: "Lola Vidal", note: secrets[1] }, "Pau Soler"];
  await game.do(
    { do: "add_hero", name: "Ana Pérez", note: secrets[0] },
    { do: "add_hero", name: "Brandt, Ana" },
    { do: "add_hero", name: "Grey Wolves", note: secrets[2], members },
  );
  const seats = Object.entries((await game.desk()).seats).sort(
    ([, one], [, other]) => one.number - other.number,
  );
  const [ana, brandt, wolves] = seats.map(([hero]) => hero) as [string, string, string];
  return { ana, brandt, wolves };
}
