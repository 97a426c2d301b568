// A marshal's station in a browser, and the gestures that it takes.
import type { BrowserContextOptions, Page } from "@playwright/test";
import type { HouseRulesChanges, Post } from "../../web/src/generated/protocol";
import { button, region } from "../phone/phone";
import { PHONE } from "../support/fixtures";
import { Game } from "../support/game";
import { appointMarshal } from "../support/marshal";
import type { Server } from "../support/server";

type OpenDevice = (options?: BrowserContextOptions) => Promise<Page>;

export async function openStation(
  game: Game,
  openDevice: OpenDevice,
  post: Post,
  options: BrowserContextOptions = {},
) {
  const { id, key } = await appointMarshal(game, "Marta", post);
  const page = await openDevice({ ...PHONE, ...options });
  await page.goto(`/station#key=${key}`);
  await grid(page).waitFor();
  return { page, id };
}

export const grid = (page: Page) => region(page, /^(Children|Participantes)$/);
export const acts = (page: Page) => region(page, /^(Acts|Acciones)$/);
export const lastAct = (page: Page) => region(page, /^(Last act|Última acción)$/);
export const waits = (page: Page) => page.getByRole("list", { name: /Waiting here|Esperan aquí/ });
export const pick = (page: Page, number: number) => button(grid(page), new RegExp(`^${number} `)).tap();

/** Picks a child, and taps one of the acts on offer. */
export async function serve(page: Page, number: number, act: string | RegExp) {
  await pick(page, number);
  await button(acts(page), act).tap();
}

export const names = ["Ana", "Bruno", "Carla", "Dani", "Elena", "Fede", "Gala", "Hugo", "Inés", "Juan"];

/** A game that is dealt and not started. The odd numbers are good, at home in the west. */
export async function camp(server: Server, children: number, rules: HouseRulesChanges = {}) {
  const game = await Game.create(server, { rules });
  for (let index = 0; index < children; index++) {
    const name = names[index] ?? `${names[index % names.length]} ${String.fromCharCode(64 + index / 10)}.`;
    const side = index % 2 === 0 ? "good" : "evil";
    await game.do({
      do: "add_hero",
      name,
      side,
      skills: index === 0 ? ["armament"] : ["armament", "logistics"],
    });
  }
  await game.do({ do: "deal", good_home: "west" });
  const ids = Object.entries((await game.view()).heroes).map(([id, { number }]) => [number, id] as const);
  const idOf = (number: number) => new Map(ids).get(number) ?? "";
  return {
    game,
    idOf,
    heroOf: async (number: number) => (await game.view()).heroes[idOf(number)],
    arm: (number: number, army: number[]) =>
      game.do({ do: "correct_hero", hero: idOf(number), army, reason: "Muster" }),
    async start() {
      await game.do({ do: "pick_skill", as: idOf(1), skill: "logistics" }, { do: "start" });
    },
  };
}
