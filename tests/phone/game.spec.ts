import type { Page } from "@playwright/test";
import * as referee from "../referee/desk";
import { expect, test } from "../support/fixtures";
import { act, button, heading, join, noSignal, person, read, roll, tap } from "./phone";

const rules = {
  table_dice: true,
  seconds: { build: 0.2, study: 0.2, trade: 0.2, respawn: 1, question: 100 },
};

async function pickSkills(page: Page, first: string, second: string) {
  await act(page, "Pick 2 skills", first, `Learn ${first}`, second, `Learn ${second}`);
}

/** From the mine of last time, if there was one. */
async function fetchResource(page: Page) {
  const again = button(page, "Take from mine 1");
  await expect(again.or(button(page, "Take a resource"))).toBeVisible();
  if (await again.isVisible()) await act(page, "Take from mine 1");
  else await act(page, "Take a resource", "Mine 1");
}

async function build(page: Page, building: string, level: number) {
  await fetchResource(page);
  await act(page, "West City", "Build", building);
  await read(page, `finishes ${building} ${level} in West City`);
}

async function recruit(page: Page, city: string, creature: string) {
  await fetchResource(page);
  await act(page, city, creature);
}

test("a referee and four phones play from joining to victory, through a crash", async ({
  server,
  openDesk,
  openPhone,
}) => {
  test.slow();
  const desk = await openDesk();
  const [ana, bea, carlos, dani] = await Promise.all([openPhone(), openPhone(), openPhone(), openPhone()]);
  const phones = Object.entries({ Ana: ana, Bea: bea, Carlos: carlos, Dani: dani });

  await test.step("the lobby", async () => {
    await referee.createGame(desk, "Saturday in the park");
    await referee.loadRules(desk, rules);
    await referee.step(desk, "Join");
    const code = await desk.getByText(/^[A-Z0-9]{5}$/).innerText();
    await Promise.all(phones.map(([name, page]) => join(page, code, name)));
    expect(await ana.evaluate(() => [isSecureContext, location.hostname])).toEqual([false, "heraldo.test"]);
    await referee.dealSides(desk, { Ana: "good", Bea: "good", Carlos: "evil", Dani: "evil" });
    await Promise.all([
      pickSkills(ana, "Offense", "Ballistics"),
      pickSkills(bea, "Light", "Sorcery"),
      pickSkills(carlos, "Armorer", "Artillery"),
      pickSkills(dani, "Theft", "Offense"),
    ]);
    await referee.startGame(desk);
  });

  await test.step("building, the market, study and recruiting", async () => {
    async function raiseDwellings() {
      for (const level of [2, 3]) {
        await build(ana, "Town hall", level);
        await build(ana, "Dwelling", level);
      }
    }
    async function tradeAndStudy() {
      await build(bea, "Market", 1);
      await build(bea, "Mage guild", 1);
      await fetchResource(bea);
      await act(bea, "West City", "Services", "Study magic");
      await read(bea, "Bea earns the diploma of magic 1.");
      await fetchResource(bea);
      await act(bea, "West City", "Services", "Trade");
      await read(bea, "Bea's trade adds 2 to the store of West City.");
    }
    async function manTheEast() {
      await recruit(dani, "East City", "Skeleton");
      await fetchResource(dani);
      await recruit(carlos, "East City", "Skeleton");
      await act(carlos, "East City", "Entrench");
    }
    await Promise.all([raiseDwellings(), tradeAndStudy(), manTheEast()]);
    await act(ana, "West City", "Pikeman");
    await act(ana, "West City", "Wood elf");
    await recruit(ana, "West City", "Genie");
  });

  await test.step("a battle, with the server killed in the middle of it", async () => {
    await tap(dani, person("Ana"), "Attack!");
    await expect(heading(ana, "Dani attacks you!")).toBeVisible();
    await roll(dani, 3);
    await expect(dani.getByText("Waiting for Ana")).toBeVisible();

    await server.kill("SIGKILL");
    await expect(noSignal(ana)).toBeVisible();
    await server.restart();
    for (const [, page] of phones) await expect(page.getByText("Paused.")).toBeVisible();
    await referee.button(desk, "Resume").click();
    await expect(ana.getByText("Paused.")).toBeHidden();

    await roll(ana, 19);
    await tap(ana, /^\d+ × Pikeman/);
    await expect(ana.getByText("Take 1 resource from Dani.")).toBeVisible();
    await expect(dani.getByText("Fist up, and walk to a city of your side.")).toBeVisible();
    for (const page of [ana, dani]) {
      await expect(page.getByRole("row", { name: /^3 typed in Die 19 typed in$/ })).toBeVisible();
      await expect(page.getByRole("row", { name: "+2 Offense –" })).toBeVisible();
      await expect(page.getByText("Ana wins with the higher total.")).toBeVisible();
      await tap(page, "Continue");
    }
  });

  await test.step("a respawn and a skill", async () => {
    await act(dani, "I am at East City");
    await act(ana, "West City", "Pikeman");
    await read(dani, "Dani is back in play.");
    await act(bea, person("Dani"), "Light");
    await expect(heading(dani, "Frozen")).toBeVisible();
  });

  await test.step("the last siege", async () => {
    await tap(ana, "East City", "Siege!");
    await expect(carlos.getByText("Siege of East City")).toBeVisible();
    await roll(ana, 20);
    await roll(carlos, 1);
    for (const page of [ana, carlos]) await tap(page, "Continue");
    for (const [, page] of phones) await expect(heading(page, "Good wins!")).toBeVisible();
    await expect(desk.getByText("Good wins").first()).toBeVisible();
  });
});
