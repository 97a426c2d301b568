// A small park and its plan, for the specs.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { FieldLayout, FieldPlan } from "../../web/src/generated/protocol";
import { Game } from "../support/game";
import type { Server } from "../support/server";

export const fieldFile = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** For four players, in the lake park. */
export const savedPlan: FieldPlan = JSON.parse(readFileSync(fieldFile("fixtures/plan-1.json"), "utf8"));

export function layoutOf({ cities, mines, stars, artifacts }: FieldLayout): FieldLayout {
  return { cities, mines, stars, artifacts };
}

export function gameFor(server: Server, heroes: number): Promise<Game> {
  return Game.create(server, { rules: { props: { heroes } } });
}

export async function plannedGame(server: Server): Promise<Game> {
  const game = await gameFor(server, 4);
  const body = { site: savedPlan.site, layout: layoutOf(savedPlan), seed: savedPlan.seed };
  await game.client.call("PUT /api/games/{game}/field", { path: { game: game.game }, body });
  return game;
}

export async function planOf({ client, game }: Game): Promise<FieldPlan | null> {
  return (await client.call("GET /api/games/{game}/field", { path: { game } })).plan;
}
