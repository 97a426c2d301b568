// The pages for before and after a game, in the pseudo-language: the planner, the print kit and the replay.
import { gameFor, plannedGame } from "../field/park";
import { packTexts, standardPack } from "../quest/table";
import { button, dialog, panel } from "../referee/desk";
import { clippedOn } from "../referee/paper";
import { fixture, imported, logInAsReferee } from "../replay/logs";
import { LAPTOP } from "../support/fixtures";
import { expect, test } from "./pseudo";

test.beforeEach(({ proofreader }) => proofreader.allow("Saturday in the park", "Ana"));

test("the planner of parks and tables", async ({ server, openDevice, proofreader }) => {
  const page = await openDevice(LAPTOP);
  await logInAsReferee(page, server);
  await page.goto(`/field?game=${(await gameFor(server, 0)).game}`);
  await expect(page.getByRole("application")).toBeVisible();
  await proofreader.readAtBothSizes(page, "an empty park");
  await page.goto(`/field?game=${(await plannedGame(server)).game}`);
  await expect(panel(page, "The plan").getByRole("status")).toBeVisible();
  await proofreader.readAtBothSizes(page, "a plan");

  await page.goto("/field");
  await expect(panel(page, "Table 1")).toBeVisible();
  await page.getByLabel("Use my own scenery").check();
  await proofreader.readAtBothSizes(page, "tables");
  await page.emulateMedia({ media: "print" });
  await proofreader.read(page, "a table's sheet");
});

test("the print kit, and the maps that the server words", async ({ server, openDevice, proofreader }) => {
  const game = await plannedGame(server);
  const rules = { flee: true, table_dice: true, presence: true, time_limit: 3600 };
  const details = { meeting_point: "The big oak", wifi_name: "Park", wifi_password: "acorns", phone: "600" };
  proofreader.allow(game.joinCode, ...Object.values(details));
  await game.join("Ana");
  await game.do({ do: "set_rules", rules, merge: true }, { do: "set_details", ...details });
  await game.client.call("PUT /api/server", { body: { url: server.site } });
  const page = await openDevice(LAPTOP);
  await logInAsReferee(page, server);
  await page.goto(`/print?game=${game.game}`);
  await expect(button(page, "Print")).toBeEnabled();
  await proofreader.readAtBothSizes(page, "the kit");
  expect.soft(await clippedOn(page)).toEqual([]);

  const maps = await page
    .locator("img[src*='.svg']")
    .evaluateAll((all) => all.map((map) => map.getAttribute("src")));
  expect(maps).toHaveLength(2);

  await game.join("Bruno");
  proofreader.allow("Bruno");
  await game.do({ do: "set_rules", rules: { no_phones: true }, merge: true });
  await page.goto(`/print?game=${game.game}&parts=poster,signs,cards,guides`);
  await button(page, "Deal sides and skills").click();
  await expect(page.getByText("Every card has its side and its skills")).toBeVisible();
  await proofreader.readAtBothSizes(page, "the kit for a camp");
  expect.soft(await clippedOn(page)).toEqual([]);

  for (const map of maps) {
    await page.goto(map ?? "");
    await proofreader.read(page, `${map?.match(/\w+\.svg/)}`);
  }
});

for (const log of ["heroes-v1.jsonl", "quest-v1.jsonl"]) {
  test(`the replay of ${log}`, async ({ server, openDevice, proofreader }) => {
    const text = fixture(log);
    const { name, players } = JSON.parse(text.slice(0, text.indexOf("\n")));
    proofreader.allow(name, ...Object.values<{ name: string }>(players).map((player) => player.name));
    proofreader.allow("Íñigo never touched the star", ...packTexts(standardPack()));
    const page = await openDevice(LAPTOP);
    await logInAsReferee(page, server);
    await page.goto(`/replay?game=${await imported(server, text)}#entry=60`);
    const turnTo = (tab: string) => page.getByRole("navigation").getByRole("button", { name: tab }).click();
    for (const tab of ["Replay", "Charts", "Keep", "Summary", "Story"]) {
      await turnTo(tab);
      await proofreader.readAtBothSizes(page, tab);
    }
    if (log.startsWith("quest")) return;
    await page.getByRole("button", { name: "See the battle" }).first().click();
    await proofreader.readAtBothSizes(page, "a battle");
    await button(dialog(page), "Close").click();
    await turnTo("Summary");
    await page
      .getByRole("button", { name: /^Íñigo/ })
      .first()
      .click();
    await expect(dialog(page).getByRole("img", { name: /^Íñigo/ })).toBeVisible();
    await proofreader.readAtBothSizes(page, "a hero's card");
  });
}
