import type {
  FieldLayout,
  FieldPicture,
  FieldPlan,
  FieldSite,
  FieldSurvey,
  Routes,
  TablesRequest,
} from "../../../generated/protocol";
import { gamePath, request, transfer } from "../../../lib/http";

/** The planner gives up after a minute, and a job may wait for another. */
const patienceMs = 150_000;

function ask<Reply>(method: Parameters<typeof request>[0], path: string, body?: unknown): Promise<Reply> {
  return request(method, path, body, patienceMs);
}

/** One game's plan and picture. A plan is saved only if the server's is still the revision that it `replaces`. */
export function fieldOf(game: string, replaces = "") {
  const plan = gamePath({ game, desk: true }, "field");
  const next = `${plan}&${new URLSearchParams({ replaces })}`;
  const picture = gamePath({ game, desk: true }, "field/picture");
  return {
    plan: async () => (await ask<{ plan: FieldPlan | null }>("GET", plan)).plan,
    makePlan: (site: FieldSite, seed: number) => ask<FieldPlan>("POST", next, { site, seed }),
    savePlan: (site: FieldSite, layout: FieldLayout, seed: number) =>
      ask<FieldPlan>("PUT", next, { site, layout, seed }),
    removePlan: () => ask("DELETE", next),
    picture: async () => (await ask<{ picture: FieldPicture | null }>("GET", picture)).picture,
    savePicture: (chosen: FieldPicture | null) =>
      chosen ? ask("PUT", picture, chosen) : ask("DELETE", picture),
  };
}

export function fairnessOf(
  site: FieldSite,
  layout: FieldLayout,
  field_fights: boolean,
): Promise<FieldSurvey> {
  // Without the pinned cities the site stays the same while one is dragged, which the server finds quicker.
  return ask("POST", "/api/field/survey?desk=1", { site: { ...site, cities: {} }, layout, field_fights });
}

export function coverageOf(
  site: FieldSite,
  layout: FieldLayout | null,
  field_fights: boolean,
  suggest = 0,
): Promise<Routes["POST /api/field/coverage"]["reply"]> {
  const drawn = layout ? { site: { ...site, cities: {} }, layout } : { site };
  return ask("POST", "/api/field/coverage?desk=1", { ...drawn, field_fights, suggest });
}

export function layTables(wanted: TablesRequest): Promise<Routes["POST /api/field/tables"]["reply"]> {
  return ask("POST", "/api/field/tables?desk=1", wanted);
}

export async function readSite(file: Blob, outline = ""): Promise<Routes["POST /api/field/site"]["reply"]> {
  const query = new URLSearchParams({ desk: "1", outline });
  const response = await transfer(`/api/field/site?${query}`, { method: "POST", body: file });
  return response.json();
}
