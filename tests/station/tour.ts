// Every screen of the station, for the tests of how they look.
import type { Page } from "@playwright/test";
import { button, press, region, sheet } from "../phone/phone";
import { expect } from "../support/fixtures";
import { acts, type camp, lastAct, pick, waits } from "./station";

type Camp = Awaited<ReturnType<typeof camp>>;

/** From the lobby of a `camp` with loose resources, on a station at the west city. */
export async function tour(page: Page, { game, arm, start }: Camp, look: (screen: string) => Promise<void>) {
  const dock = acts(page);
  const tap = (name: RegExp) => press(button(page, name));
  await look("lobby");
  await start();
  await game.do({ do: "correct_city", city: "west", buildings: { hall: 3, dwelling: 3 }, reason: "Muster" });
  await pick(page, 3);
  await expect(button(dock, /Wood elf|Elfo/)).toBeVisible();
  await dock.locator(".primary").tap();
  await expect(lastAct(page)).toContainText(/: \d/);
  await pick(page, 5);
  await look("acts");
  await tap(/^(Build|Construir)$/);
  await press(button(sheet(page), /^(Walls|Murallas)/));
  await expect(waits(page)).toContainText("Elena");
  await look("waiting");

  await arm(1, [5, 3, 0, 0, 0]);
  await pick(page, 1);
  await tap(/^(More|Más)$/);
  await look("more");
  await press(button(sheet(page), /^(Attack|Atacar)/));
  await look("aim");
  await pick(page, 2);
  await expect(button(page, /^5 ×/)).toBeEnabled();
  await look("question");
  await tap(/^5 ×/);
  await expect(region(page, /Verdict|Resultado/)).toBeVisible();
  await look("verdict");
  await tap(/^(Next child|Siguiente)/);

  const timer = (await game.view()).timers?.find(({ kind }) => kind === "work")?.id ?? "";
  await game.do({ do: "set_timer", timer, seconds: 0, reason: "Muster" }, { do: "pause" });
  await expect(button(waits(page), /Elena/)).toBeVisible();
  await look("call");
  await tap(/^(Stop|Alto)$/);
  await press(button(sheet(page), /^(Stop the game|Alto al juego)/));
  await expect(page.getByRole("checkbox", { name: /Ana$/ })).toBeVisible();
  await look("emergency");
  await game.do({ do: "all_clear" }, { do: "end" });
  await expect(page.getByRole("heading", { name: /wins|[Gg]ana|ictory for|ictoria para/ })).toBeVisible();
  await look("end");
}
