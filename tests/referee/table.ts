import { createRequire } from "node:module";
import type { Locator, Page } from "@playwright/test";
import type { HouseRulesChanges } from "../../web/src/generated/protocol";
import { Game } from "../support/game";
import type { Server } from "../support/server";

const require = createRequire(import.meta.url);

/** A running game: Ana and Bea are good, Carlos and Dani evil, all with skills that ask and roll nothing. */
export async function runningGame(server: Server, rules: HouseRulesChanges = {}) {
  const game = await Game.create(server, { rules });
  const players = await game.seat({ Ana: "good", Bea: "good", Carlos: "evil", Dani: "evil" });
  for (const player of Object.values(players)) {
    await player.do({ do: "pick_skill", skill: "logistics" }, { do: "pick_skill", skill: "armament" });
  }
  await game.do({ do: "start" });
  const arm = (hero: string, army: number[]) => game.do({ do: "correct_hero", hero, army, reason: "Muster" });
  const heroOf = async ({ hero }: { hero: string }) => (await game.view()).heroes[hero];
  return { game, arm, heroOf, ...players };
}

/** What a camera would read from a QR code as the page draws it. */
export async function scan(code: Locator): Promise<string | undefined> {
  const side = 300;
  const pixels = await code.evaluate(async (svg, size) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas?.drawImage(image, 0, 0, size, size);
    const rgba = canvas?.getImageData(0, 0, size, size).data ?? [];
    return Array.from({ length: size * size }, (_, at) => ((rgba[at * 4] ?? 0) > 127 ? "1" : "0")).join("");
  }, side);
  const rgba = Uint8ClampedArray.from(
    { length: pixels.length * 4 },
    (_, at) => Number(pixels[at >> 2]) * 255,
  );
  const jsQR: typeof import("jsqr").default = require("jsqr");
  return jsQR(rgba, side, side)?.data;
}

/** The rules of accessibility that the page breaks, and whether it is wider than the screen. */
export async function flawsOf(page: Page): Promise<string[]> {
  await page.evaluate(require("axe-core").source);
  return page.evaluate(async () => {
    const { axe } = window as unknown as { axe: typeof import("axe-core") };
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const flaws = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...flaws, "wider than the screen"] : flaws;
  });
}
