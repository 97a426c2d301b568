import type { Page } from "@playwright/test";
import { flawsOf } from "../referee/table";
import { expect, park, test } from "./park";
import { button, person, tap } from "./phone";
import { tour } from "./tour";

/** Controls that are too small for a thumb, off the screen's edge, or smaller than their own words. */
function clumsyControls(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>("button, a, input")].flatMap((control) => {
      const target = control.closest("label.tick") ?? control;
      const { width, height, left, right } = target.getBoundingClientRect();
      const spills =
        target.scrollHeight > target.clientHeight + 1 || target.scrollWidth > target.clientWidth + 1;
      const flaws = [
        Math.round(Math.min(width, height)) < 48 && "is under 48 px",
        (left < 0 || right > innerWidth) && "is off the screen",
        spills && control.tagName !== "INPUT" && "spills its words",
        getComputedStyle(control).touchAction === "auto" &&
          control.tagName !== "A" &&
          "zooms on a double tap",
      ];
      return flaws.filter(Boolean).map((flaw) => `“${target.textContent}” ${flaw}`);
    }),
  );
}

/** Only after `flawsOf`, which brings axe to the page. */
function faintTextsAtDusk(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const { axe } = window as unknown as { axe: typeof import("axe-core") };
    document.documentElement.dataset.theme = "dark";
    const { violations } = await axe.run({ runOnly: ["color-contrast"], resultTypes: ["violations"] });
    document.documentElement.dataset.theme = "light";
    return violations.flatMap(({ nodes }) => nodes.map(({ html }) => `faint at dusk: ${html}`));
  });
}

test("every screen suits a thumb and passes axe at 320 px, in Spanish, by day and at dusk", async ({
  server,
  openPhone,
}) => {
  test.slow();
  const viewport = { width: 320, height: 568 };
  const page = await openPhone(undefined, { viewport, locale: "es-ES", reducedMotion: "reduce" });
  const found: string[] = [];
  await tour(page, server, "evil", async (screen) => {
    const moving = await page.evaluate(() => document.getAnimations().map(() => "moves, against the wish"));
    const flaws = [await flawsOf(page), await faintTextsAtDusk(page), await clumsyControls(page), moving];
    found.push(...flaws.flat().map((flaw) => `${screen}: ${flaw}`));
  });
  expect(found).toEqual([]);
});

test("at dusk the page is dark, and a battle's dice roll in sight", async ({ server, openPhone }) => {
  const { Ana, Carlos, equip } = await park(server);
  await equip(Ana, { army: [9, 0, 0, 0, 0], level: 9, magic: 5 });
  await equip(Carlos, { army: [3, 0, 0, 0, 0] });
  const page = await openPhone(Ana, { colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await tap(page, person("Carlos"), "Attack!");

  const dice = page.getByRole("row", { name: /^\d+ Die \d+$/ });
  await expect(dice).toBeInViewport({ ratio: 1 });
  await expect(dice.locator("svg").first()).toHaveCSS("animation-name", "tumble");
  await expect(page.getByRole("row", { name: "+25 Bonus +1" })).toBeVisible();
  await expect(page.getByRole("row", { name: "+15 Magic –" })).toBeVisible();
  await expect(button(page, "Continue")).toBeEnabled();
  expect(await flawsOf(page)).toEqual([]);
});

test("the first load is at most 150 KB on the wire, all from this server", async ({
  server,
  wifi,
  openDevice,
}) => {
  const { game } = await park(server);
  const page = await openDevice({ ...wifi.route, hasTouch: true });
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`/j/${game.joinCode}`);
  await page.getByLabel("Your name").fill("Eva");
  await tap(page, "Join the game", "Got it");
  await expect(button(page, "Take a resource")).toBeVisible();
  await page.evaluate(() => document.fonts.ready);

  test.info().annotations.push({ type: "bytes", description: `${wifi.bytesToPhone}` });
  expect(wifi.bytesToPhone).toBeLessThanOrEqual(150_000);
  expect([...origins]).toEqual([wifi.route.baseURL]);
});
