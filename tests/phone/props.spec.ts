import type { Game } from "../support/game";
import { expect, park, test } from "./park";
import { act, button, heading, person, sheet, tap, toast } from "./phone";

function printCodes(game: Game) {
  return game.client.call("POST /api/games/{game}/codes", { path: { game: game.game }, body: { badges: 4 } });
}

test("with loose resources a mine needs no phone, a city takes the player's word, and a battle moves balls", async ({
  server,
  openPhone,
}) => {
  const { game, Ana, Carlos } = await park(server, { loose_resources: true });
  const [ana, carlos] = await Promise.all([openPhone(Ana), openPhone(Carlos)]);
  const stored = async () => (await game.view()).cities.west.store?.raw;
  await expect(ana.getByRole("note")).toContainText("Grab a ball at a mine");
  await expect(button(ana, "Take a resource")).toBeHidden();

  await ana.goto(`/s/${(await printCodes(game)).props["mine:1"]}`);
  await expect(sheet(ana)).toContainText("just grab a ball");
  await expect(button(ana, "Take it")).toBeHidden();
  await tap(ana, "Close");

  await act(ana, "West City", "Services", "Store 2 balls");
  await act(ana, "West City", "Pikeman");
  expect(await stored()).toBe(2);
  await act(ana, "West City", "Pay: the store", "Pikeman");
  expect(await stored()).toBe(1);

  await tap(ana, person("Carlos"), "Attack!");
  await expect(ana.getByText("Take any balls in hand from Carlos.")).toBeVisible();
  await expect(carlos.getByText("Hand any balls in hand to Ana.")).toBeVisible();
});

test("a scanned code opens its act, which waits to be confirmed", async ({ server, openPhone }) => {
  const { game, Ana, Bea, deedsOf } = await park(server, { presence: true });
  const { props, badges } = await printCodes(game);
  const page = await openPhone(Ana);

  await page.goto(`/s/${props["mine:2"]}`);
  await expect(heading(page, "Take a resource from mine 2")).toBeVisible();
  await expect(button(page, "Take it")).toBeEnabled();
  expect(await deedsOf(Ana)).toEqual([]);
  await act(page, "Take it");
  await expect(page).toHaveURL("/");

  await page.goto(`/s/${props["city:west"]}`);
  // The city's code holds for the visit, before its first act and after.
  await tap(page, "Close");
  await act(page, "West City", "Pikeman");
  await act(page, "West City", "Entrench");
  expect(await deedsOf(Ana)).toEqual(["take_resource", "recruit", "entrench"]);

  await Bea.do({ do: "take_star", code: props["star:1"] });
  await page.goto(`/s/${props["star:1"]}`);
  await tap(page, "Take it");
  await expect(toast(page)).toHaveText("No such star is left in the field");
  await page.goto(`/s/${props["city:east"]}`);
  await expect(heading(page, "Besiege East City")).toBeVisible();
  await page.goto(`/s/${badges[2]}`);
  await expect(sheet(page)).toContainText(/Carlos #3.*Attack!/);

  // The camera opens a new tab, which must know which hero was chosen.
  await tap(page, "Close");
  await game.do({ do: "lend", hero: Bea.hero, to: Ana.hero });
  await tap(page, "Bea");
  const tab = await page.context().newPage();
  await tab.goto(`/s/${props["mine:1"]}`);
  await expect(sheet(tab)).toContainText("Acting for Bea");
  await act(tab, "Take it");
  expect(await deedsOf(Bea)).toEqual(["take_star", "take_resource"]);
});

test("a code can be typed in any case and spacing, and a wrong one does nothing", async ({
  server,
  openPhone,
}) => {
  const { game, Ana, deedsOf } = await park(server, { presence: true });
  const { props } = await printCodes(game);
  const page = await openPhone(Ana);
  async function type(code = "") {
    await sheet(page).getByLabel("Code").fill(code);
    await tap(page, "Continue");
  }

  await tap(page, "Type a code");
  await type("AAAAAA");
  await expect(sheet(page).getByRole("alert")).toHaveText("That code is not right");
  await type(props["mine:1"]?.toLowerCase().replace(/^.../, "$& - "));
  await act(page, "Take it");

  await tap(page, "West City", "Pikeman");
  await expect(heading(page, "Recruit Pikeman in West City")).toBeVisible();
  await type(props["city:east"]);
  await expect(toast(page)).toHaveText("Needs the code on its own sign, tag or badge");
  await type(props["city:west"]);
  await expect(sheet(page)).toBeHidden();
  expect(await deedsOf(Ana)).toEqual(["take_resource", "recruit"]);
});
