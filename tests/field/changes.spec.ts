import type { Page } from "@playwright/test";
import { button, panel } from "../referee/desk";
import { flawsOf } from "../referee/table";
import { expect, LAPTOP, PHONE, test } from "../support/fixtures";
import { Game } from "../support/game";
import { holding } from "../support/storage";
import { fieldFile, gameFor, layoutOf, plannedGame, planOf, savedPlan } from "./park";

/** Moves a city ten metres: the keys reach the west one first, and the east one third. */
async function nudge(page: Page, city: number, arrow: "Up" | "Down") {
  await page.getByRole("application").focus();
  await page.keyboard.press("Escape");
  for (let step = 0; step < city; step++) await page.keyboard.press("PageDown");
  await page.keyboard.press(`Shift+Arrow${arrow}`);
}

/** The page draws a plan's seed in secret, and not every seed gives a fair plan. */
function fixSeed(page: Page) {
  return page.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    Object.assign(crypto, {
      getRandomValues: (array: Uint8Array<ArrayBuffer>) =>
        array instanceof Uint32Array ? array.fill(7) : draw(array),
    });
  });
}

test("two planners' moves both stand, or the later is told, and a phone follows", async ({
  server,
  openDevice,
  openPhone,
}) => {
  const game = await plannedGame(server);
  const { Ana } = await game.seat({ Ana: "good", Bea: "evil" });
  await game.do({ do: "start" });
  const phone = await openPhone(Ana);
  await expect(button(phone, "Map of the field")).toBeVisible();
  const asked: string[] = [];
  phone.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await button(phone, "Map of the field").click();
  const westOnPhone = () => phone.locator('[data-place="city:west"]').boundingBox();
  await expect(phone.locator('[data-place="city:west"]')).toBeVisible();

  const [one, other] = [await openDevice(LAPTOP), await openDevice(LAPTOP)];
  // This one hears of nothing until it tries to save.
  await other.route("**/field/revision*", (route) => route.abort());
  for (const page of [one, other]) {
    // It loads the plan, and then looks once more for changes.
    let plans = 0;
    const caughtUp = page.waitForResponse((reply) => /\/api\/.*\/field\?/.test(reply.url()) && ++plans === 2);
    await page.goto(`/field?game=${game.game}#key=${server.key}`);
    await caughtUp;
  }
  await expect.poll(() => asked.filter((path) => path.endsWith("/map"))).toHaveLength(1);
  const before = await westOnPhone();
  const { west, east } = savedPlan.cities;
  const shifts = async () => {
    const { cities } = (await planOf(game)) ?? savedPlan;
    return [Math.round(cities.west[1] - west[1]), Math.round(cities.east[1] - east[1])];
  };
  await nudge(one, 1, "Up");
  await expect.poll(shifts).toEqual([10, 0]);
  await nudge(other, 3, "Up");
  await expect.poll(shifts).toEqual([10, 10]);
  await button(other, "Undo").click();
  await expect.poll(shifts).toEqual([10, 0]);
  await expect(other.getByText("Saved with the game.")).toBeVisible();

  await other.context().setOffline(true);
  await nudge(one, 1, "Up");
  await expect.poll(shifts).toEqual([20, 0]);
  await nudge(other, 1, "Down");
  await other.context().setOffline(false);
  await expect(other.getByRole("alert")).toContainText("Somebody else changed the plan");
  expect(await shifts()).toEqual([20, 0]);
  await expect.poll(async () => (await westOnPhone())?.y).toBeLessThan((before?.y ?? 0) - 15);
});

test("in Spanish, each kind of map says what it became, and a saved plan is not lost unasked", async ({
  server,
  openDevice,
}) => {
  const game = await gameFor(server, 0);
  const page = await openDevice({ ...PHONE, locale: "es" });
  await fixSeed(page);
  await page.goto(`/field?game=${game.game}#key=${server.key}`);
  const pick = (name: string) =>
    page.getByLabel("Importar un archivo").setInputFiles(fieldFile(`sites/${name}`));
  const report = page.getByRole("region", { name: "Cómo se ha leído el mapa" });
  await pick("utm.geojson");
  await expect(page.getByRole("alert")).toContainText("proyectadas. Expórtalo en WGS 84");
  await pick("wrong-outline.geojson");
  await expect(report.getByRole("status")).toContainText("Parque del Olmo");
  await expect(report.getByRole("listitem")).toHaveText("amenity=school: Colegio");
  await report.getByLabel("Tomar otra figura").selectOption("2");
  await expect(report.getByRole("status")).toContainText("Colegio");
  await pick("park.kml");
  await expect(report.getByRole("status")).toContainText("es Olmo");
  await pick("walk.gpx");
  await expect(report).toContainText(/es Paseo.*No se ha omitido nada/);
  await pick("earth.kmz");
  await expect(report.getByRole("status")).toContainText("La Dehesa");
  expect(await flawsOf(page)).toEqual([]);
  await report.getByLabel("¿Qué es «Los patos»?").selectOption("lake");
  await expect(report).toContainText("No se ha omitido nada");

  await page.getByLabel("Jugadores que esperas").fill("4");
  await button(page, "Planificar el campo").tap();
  await expect(panel(page, "El plano").getByRole("status")).toContainText("Justo");
  const plan = await planOf(game);
  expect(plan).toMatchObject({ stars: { length: 4 }, site: { terrain: [{ kind: "lake" }] } });

  await pick("park.kml");
  await expect(page.getByRole("dialog")).toContainText("su plano guardado");
  await button(page, "Cancelar").tap();
  await expect(page.getByText("Guardado con la partida.")).toBeVisible();
  expect(await planOf(game)).toEqual(plan);
  await pick("park.kml");
  await button(page, "Sustituir el parque").tap();
  await expect.poll(() => planOf(game)).toBeNull();
});

test("scaling a picture that came after the plan leaves the plan alone", async ({ server, openDevice }) => {
  const game = await plannedGame(server);
  const page = await openDevice(LAPTOP);
  await page.goto(`/field?game=${game.game}#key=${server.key}`);
  const buffer = await page.getByRole("application").screenshot();
  await page.getByLabel("Add a picture").setInputFiles({ name: "park.png", mimeType: "image/png", buffer });
  await expect(button(page, "Scale")).toHaveAttribute("aria-pressed", "true");
  for (const x of [100, 300]) await page.getByRole("application").click({ position: { x, y: 300 } });
  await page.getByLabel("Its real length").fill("500");
  await button(page, "Set the scale").click();
  const path = { game: game.game };
  const picture = async () =>
    (await game.client.call("GET /api/games/{game}/field/picture", { path })).picture;
  await expect.poll(async () => (await picture())?.width).toBeGreaterThan(1000);
  await expect(page.getByText("Saved with the game.")).toBeVisible();
  expect(await planOf(game)).toMatchObject({ site: savedPlan.site, ...layoutOf(savedPlan) });
});

test("after an ended game the desk offers to hide the props again", async ({ server, openDesk }) => {
  const old = await plannedGame(server);
  await old.seat({ Ana: "good", Bea: "evil" });
  await old.do({ do: "start" }, { do: "end" });
  const afresh = await old.client.call("POST /api/games/{game}/afresh", { path: { game: old.game } });
  const game = new Game(server, afresh.game, afresh.join_code);
  const desk = await openDesk(game);
  await expect(button(desk, "Hide them again")).toBeVisible();
  await fixSeed(desk);
  await desk.reload();
  await expect(desk.getByText("The hiding places are known")).toBeVisible();
  await button(desk, "Hide them again").click();
  await expect(desk.getByText("Print the crew's map again")).toBeVisible();
  await expect(button(desk, "Hide them again")).toBeHidden();

  const plan = (await planOf(game)) ?? savedPlan;
  expect(plan).toMatchObject({ fair: true, cities: savedPlan.cities, mines: savedPlan.mines });
  for (const [x, y] of [...plan.stars, ...plan.artifacts]) {
    const distances = [...savedPlan.stars, ...savedPlan.artifacts].map((at) =>
      Math.hypot(at[0] - x, at[1] - y),
    );
    expect(Math.min(...distances)).toBeGreaterThanOrEqual(5);
  }
  expect((await planOf(old))?.stars).toEqual(savedPlan.stars);

  // A planner that was left on the old game must not go on planning it.
  await desk.goto(`/field?game=${old.game}`);
  await expect(desk).toHaveURL(new RegExp(`game=${game.game}$`));
});

test("a stored drawing that was never saved is taken up, with or without its base", async ({
  server,
  openDevice,
}) => {
  const [older, newer] = [await plannedGame(server), await plannedGame(server)];
  const fixture = new URL("fixtures/storage-v1.json", import.meta.url);
  const page = await openDevice({
    ...LAPTOP,
    ...holding(fixture, server, { OLDER: older.game, NEWER: newer.game }),
  });
  for (const game of [older, newer]) {
    await page.goto(`/field?game=${game.game}#key=${server.key}`);
    await expect
      .poll(async () => (await planOf(game))?.cities.west[1])
      .toBeCloseTo(savedPlan.cities.west[1] + 10);
  }
});
