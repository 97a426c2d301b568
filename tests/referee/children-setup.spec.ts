import { expect, test } from "../support/fixtures";
import { button, confirm, dialog, panel, step } from "./desk";

test("with no phones, the set-up offers the children's game, counts marshals and nags about no phone", async ({
  game,
  openDesk,
}) => {
  const page = await openDesk(game);
  const view = () => game.view();
  const preset = page.getByRole("button", { name: "For children" });
  await expect(button(page, /^Quick game/)).toBeVisible();
  await expect(preset).toBeHidden();
  await button(page, "No, only the adults").click();
  await preset.click();
  await page.getByText("Skills in play: 5 of 22").click();
  await page.getByRole("checkbox", { name: /^Light/ }).check();
  await page.getByRole("checkbox", { name: /^Offense/ }).uncheck();
  const banned = async () => (await view()).rules.banned_skills;
  await expect.poll(banned).toContain("offense");
  expect(await banned()).toHaveLength(17);
  expect(await banned()).not.toContain("light");
  await button(page, "Drop my changes").click();
  await expect.poll(banned).toContain("light");

  await step(page, "Props");
  await page.getByLabel("Players you expect").fill("10");
  await page.keyboard.press("Enter");
  await expect.poll(view).toMatchObject({ props: { mines: 2, mine_stock: 45 } });

  await step(page, "Names");
  await button(page, "Import a roster").click();
  await dialog(page).getByRole("textbox").fill("Ana\nBea\nCarlos\nDani");
  await confirm(page, "Add 4 players");
  await expect(panel(page, "Players").getByRole("listitem")).toHaveCount(4);
  await expect(page.getByText(/not joined|no phone/i)).toBeHidden();

  await step(page, "Marshals");
  await expect(page.getByText(/^For 10 players you need \d marshals/)).toBeVisible({ timeout: 30_000 });
  const posts = page.getByRole("list", { name: "Marshals needed at each post" }).getByRole("listitem");
  await expect(posts).toHaveText([/East City 1/, /Middle City 1/, /West City 1/, /Roaming 1/]);

  await step(page, "Start");
  await expect(page.getByText("Nobody can act for the players yet")).toBeVisible();
  await expect(page.getByText(/phone/i)).toBeHidden();

  await step(page, "Rules");
  await button(page, /^Quick game/).click();
  await expect
    .poll(view)
    .toMatchObject({ props: { mines: 5, mine_stock: 50 }, rules: { banned_skills: [] } });
});
