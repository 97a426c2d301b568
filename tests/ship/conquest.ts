import type { Player } from "../support/game";

/** A hero of the west raises three regiments and takes the empty east. Work must take no time. */
export async function conquer(hero: Player): Promise<void> {
  const city = "west";
  for (const purchase of [
    { do: "build", city, building: "hall" },
    { do: "build", city, building: "dwelling" },
    { do: "build", city, building: "hall" },
    { do: "build", city, building: "dwelling" },
    { do: "recruit", city, tier: 1 },
    { do: "recruit", city, tier: 2 },
    { do: "recruit", city, tier: 3 },
  ] as const) {
    await hero.do({ do: "take_resource", mine: 1 }, purchase);
  }
  await hero.do({ do: "siege", city: "east" });
}

export const instantWork = { rules: { seconds: { build: 0 } } };
