import type { Locator, Page } from "@playwright/test";
import { Game } from "../support/game";
import { expect, park, test } from "./park";
import { act, button, goTo, heading, person, read, region, sheet, tap, tapsFor, toast } from "./phone";

const army = [9, 6, 3, 0, 0];

test("a resource takes 2 taps and then 1, a recruit 2, a building 3 and an attack 2, with no scrolling", async ({
  server,
  openPhone,
}) => {
  const { Ana, deedsOf } = await park(server, { seconds: { build: 0.1 } });
  const page = await openPhone(Ana, { viewport: { width: 375, height: 667 } });
  await expect(button(page, person("Dani"))).toBeInViewport({ ratio: 1 });

  expect(await tapsFor(page, () => act(page, "Take a resource", "Mine 2"))).toBe(2);
  await expect(toast(page)).toHaveText("You have a resource from mine 2.");
  expect(await tapsFor(page, () => act(page, "West City", "Pikeman"))).toBe(2);
  await expect(toast(page)).toHaveText(/recruits \d+ × Pikeman in West City\. \(\d \+ \d \+ \d \+ \d\)/);
  expect(await tapsFor(page, () => act(page, "Take from mine 2"))).toBe(1);
  expect(await tapsFor(page, () => act(page, "West City", "Build", "Walls"))).toBe(3);
  await read(page, "Ana finishes Walls 1");
  expect(await tapsFor(page, () => act(page, person("Carlos"), "Attack!"))).toBe(2);
  await expect(heading(page, "Victory!")).toBeVisible();
  expect(await deedsOf(Ana)).toEqual(["take_resource", "recruit", "take_resource", "build", "attack"]);
});

test("among 100 enemies one is found by badge, by name, or as the latest", async ({ server, openPhone }) => {
  const game = await Game.create(server);
  const { Ana } = await game.seat({ Ana: "good", Íñigo: "evil" });
  const names = Array.from(
    { length: 99 },
    (_, index) => `Orc ${String.fromCharCode(65 + (index % 26))}${index}`,
  );
  for (const name of names) await game.do({ do: "add_hero", name, side: "evil" });
  await game.do(
    { do: "start" },
    { do: "correct_hero", hero: Ana.hero, skills: ["spying"], reason: "Muster" },
  );
  const page = await openPhone(Ana);
  const enemies = region(page, "Enemies").getByRole("button");
  const search = page.getByLabel("Find an enemy");
  await expect(enemies).toHaveCount(100);

  await search.fill("INIGO");
  await expect(enemies).toHaveText(["2 Íñigo"]);
  await search.fill("87");
  await expect(enemies.first()).toHaveText("87 Orc G84");
  await expect(enemies.first()).toBeInViewport();
  await act(page, "87 Orc", "Spying");
  await expect(enemies).toHaveCount(100);
  await expect(enemies.first()).toContainText("87 Orc G84");
});

/** Taps, and in the same instant presses every button that the tap has brought up, as a bouncing finger might. */
async function bounce(page: Page, target: Locator) {
  await expect(target).toBeEnabled();
  await target.evaluate(async (element: HTMLElement) => {
    element.click();
    await Promise.resolve();
    for (const each of document.querySelectorAll<HTMLElement>("[role=dialog] :is(.primary, .danger)")) {
      each.click();
    }
  });
  await expect(sheet(page)).toBeVisible();
}

test("no stray touch attacks, besieges, gives or abandons", async ({ server, openPhone }) => {
  const { Ana, equip, deedsOf } = await park(server);
  await equip(Ana, { army, artifacts: 1, resources: { raw: 1 } });
  const page = await openPhone(Ana);
  const close = () => button(sheet(page), "Close").tap();

  await bounce(page, button(page, person("Carlos")));
  await close();
  await bounce(page, button(page, "Middle City"));
  await close();
  await goTo(page, "Allies");
  await tap(page, person("Bea"));
  await bounce(page, button(page, "An artifact"));
  await expect(heading(page, "Give an artifact to Bea")).toBeVisible();
  await close();
  await goTo(page, "Play");
  await Ana.do({ do: "build", city: "west", building: "walls" });
  await bounce(page, button(page, "Abandon"));
  expect(await deedsOf(Ana)).toEqual(["build"]);

  await act(page, "Abandon the work");
  await goTo(page, "Allies");
  await act(page, person("Bea"), "An artifact", "Give an artifact to Bea");
  expect(await deedsOf(Ana)).toEqual(["build", "abandon", "give"]);
});

test("what cannot be done says why, also when another hero was quicker", async ({ server, openPhone }) => {
  const { game, Ana, Bea } = await park(server);
  await game.do({ do: "refill_mine", mine: 1, stock: 1, reason: "The last one" });
  const [ana, bea] = await Promise.all([openPhone(Ana), openPhone(Bea)]);

  await Promise.all([ana, bea].map((page) => tap(page, "Take a resource", "Mine 1")));
  const told = () => Promise.all([ana, bea].map((page) => toast(page).innerText()));
  await expect
    .poll(async () => (await told()).sort())
    .toEqual(["This mine is empty", "You have a resource from mine 1."]);

  const page = (await sheet(ana).isVisible()) ? bea : ana;
  await tap(page, "West City");
  await expect(button(page, "Wood elf")).toContainText("Needs Dwelling 2");
  await tap(page, "Build");
  await expect(button(page, "Dwelling")).toHaveAccessibleName(/level 1 of 5.*Needs Town hall 2/);
  await page.goBack();
  await tap(page, person("Carlos"));
  await expect(button(page, "Attack!")).toContainText("Needs troops in the army");
});
