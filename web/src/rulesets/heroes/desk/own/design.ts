import type { Findings, HeroesView } from "../../../../generated/protocol";
import { api, longWaitMs } from "../../../../shell/desk/api";

/** Changes whenever the rules, the theme, the skills, the events or the guardians do. */
export function designText({ rules, agenda, guardians }: HeroesView): string {
  return JSON.stringify([rules, agenda?.map((event) => event.fields), guardians]);
}

/** Bots play the game's file, which holds more than the view's rules. */
export async function simulateDesign(
  game: string,
  series: { players: number; games?: number },
): Promise<Findings> {
  const rules = await api("GET /api/games/{game}/rules", { path: { game } });
  return api("POST /api/simulate", { body: { ...series, rules }, timeoutMs: longWaitMs });
}
