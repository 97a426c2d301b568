import { button, panel } from "../referee/desk";
import { clippedOn, Printout } from "../referee/paper";
import { flawsOf } from "../referee/table";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { gameFor, layoutOf, planOf, savedPlan } from "./park";

test("the set-up's answer outlives a preset, and the planner follows it and adds routers", async ({
  server,
  openDesk,
}) => {
  const game = await gameFor(server, 4);
  const site = { ...savedPlan.site, wifi: [{ at: savedPlan.cities.middle, radius: 30 }] };
  const body = { site, layout: layoutOf(savedPlan), seed: 1 };
  await game.client.call("PUT /api/games/{game}/field", { path: { game: game.game }, body });
  const warned = async () => (await planOf(game))?.warnings.map(({ place }) => place);
  expect(await warned()).toContain("mine:1");

  const page = await openDesk(game);
  await button(page, /^No, or not sure/).click();
  await button(page, /^Quick game/).click();
  await expect
    .poll(async () => (await game.view()).rules)
    .toMatchObject({ field_fights: true, loose_resources: true });
  expect(await warned()).toEqual(["city:west", "city:east"]);

  await page.goto(`/field?game=${game.game}`);
  const signal = panel(page, "Signal");
  await expect(signal).toContainText(/covers \d+% of the field.*Cities in reach1 of 3.*only the cities need/);
  await button(signal, "Suggest 2 routers").click();
  await expect(page.locator(".suggested-router")).toHaveCount(2);
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Add them").click();
  await expect(signal).toContainText("Cities in reach3 of 3");
  await expect.poll(warned).toEqual([]);
});

test("the longest poster and rules card say how to play out of reach, and fit", async ({
  server,
  openDesk,
}) => {
  const switches = { flee: true, table_dice: true, presence: true, loose_resources: true, badge_codes: true };
  const rules = {
    ...switches,
    field_fights: true,
    time_limit: 3600,
    seconds: { grace: 30 },
    props: { heroes: 2 },
  };
  const game = await Game.create(server, {
    name: "Gran batalla de primavera del parque de la Alameda de Osuna 2026",
    rules,
  });
  const meeting_point = "Junto a la fuente grande, detrás del quiosco de los helados. ".repeat(4);
  await game.do({ do: "set_details", meeting_point, wifi_name: "Heraldo", phone: "+34 600 123 456" });
  const page = await openDesk(game, { locale: "es-MX" });
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Gran batalla");
  await page.goto(`/print?game=${game.game}&parts=poster,rules`);
  await expect(page.getByRole("article")).toHaveCount(2);
  const kit = await Printout.of(page);
  expect(await clippedOn(page)).toEqual([]);
  expect(kit.pages).toEqual([
    expect.stringMatching(/Sigue jugando/i),
    expect.stringContaining("Sin cobertura."),
  ]);
  expect(kit.codesOn(0, 2)).toHaveLength(2);
});
