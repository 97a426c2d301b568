import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { button, dialog, journalRow, loadRules, panel, pickRulesFile, step } from "./desk";

const saved = readFileSync(new URL("fixtures/house-rules-v1.json", import.meta.url), "utf8");

test("the form saves each change, keeps a number out of range to itself, and goes to a file and back", async ({
  game,
  openDesk,
}) => {
  const page = await openDesk(game);
  const rules = async () => (await game.view()).rules;
  await page.getByText("Change any number").click();
  await page.getByText("Durations, in seconds").click();
  await page.getByLabel("Building", { exact: true }).fill("7.5");
  await page.getByLabel("Studying").fill("30");
  await page.getByLabel("Trading").fill("99999999");
  await page.getByText("Battle bonuses").click();
  await page.getByLabel("More units of tier 3").fill("9");
  await page.getByLabel("Real dice").check();
  await expect(page.getByRole("alert")).toHaveText(/^From \d+ to \d+$/);
  await expect.poll(rules).toMatchObject({
    seconds: { build: 7.5, study: 30, trade: 120 },
    bonuses: { tiers: [1, 2, 9, 4, 5] },
    table_dice: true,
  });
  const edited = await rules();

  const link = page.getByRole("link", { name: "Save the rules to a file" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  const file = readFileSync(await download.path());
  expect(JSON.parse(String(file))).toEqual({ ...edited, format: 2, events: [], guardians: [] });
  await loadRules(page, {});
  await expect(page.getByLabel("Studying")).toHaveValue("120");
  await pickRulesFile(page, file);
  await expect.poll(rules).toEqual(edited);

  await button(page, "Next: Props").click();
  await page.getByText("Set each count yourself").click();
  await page.getByLabel("Stars", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await game.view()).props.stars).toBe(3);
});

test("a preset and another referee leave one's own changes alone, and a void shows what it undoes", async ({
  game,
  openDesk,
}) => {
  await game.do({ do: "set_rules", rules: { props: { resources_per_hero: 1 } } });
  await game.join("Ana");
  const page = await openDesk(game);
  const rules = async () => (await game.view()).rules;
  await step(page, "Rules");
  await page.getByLabel("Fleeing").check();
  await page.getByRole("button", { name: "Quick game" }).click();
  await expect.poll(rules).toMatchObject({ time_limit: 3600, flee: true, props: { resources_per_hero: 1 } });
  await page.getByRole("button", { name: "By the book" }).click();
  await expect(page.getByText("Your own changes stay, whichever you pick. Fleeing: yes.")).toBeVisible();
  await button(page, "Drop my changes").click();
  await expect.poll(rules).toMatchObject({ time_limit: 0, flee: false, props: { resources_per_hero: 1 } });

  await page.getByLabel("Real dice").check();
  await expect.poll(rules).toMatchObject({ table_dice: true });
  expect((await game.entries()).pop()?.command).toEqual({
    do: "set_rules",
    rules: { table_dice: true },
    merge: true,
  });

  await game.seat({ Bea: "good", Carlos: "evil" });
  await game.do({ do: "start" });
  await expect(journalRow(page, "Ana joins the game.").getByRole("button")).toHaveCount(0);
  await expect(journalRow(page, "The house rules are set.").last().getByRole("button")).toHaveCount(0);
  await button(journalRow(page, "The house rules are set.").first(), "Take back").click();
  await expect(panel(dialog(page), "What changes").getByRole("listitem")).toHaveText([
    "House rulesReal dice: yes → no",
  ]);
});

test("a file of rules reads the same in every encoding that an editor saves", async ({ game, openDesk }) => {
  const page = await openDesk(game);
  const windows = saved.replaceAll("\n", "\r\n");
  const files = {
    utf8: Buffer.from(saved),
    "utf8-bom": Buffer.from(`\ufeff${windows}`),
    "utf16le-bom": Buffer.from(`\ufeff${windows}`, "utf16le"),
    "utf16be-bom": Buffer.from(`\ufeff${saved}`, "utf16le").swap16(),
    utf16le: Buffer.from(saved, "utf16le"),
    utf16be: Buffer.from(saved, "utf16le").swap16(),
    ansi: Buffer.from(windows, "latin1"),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await game.do({ do: "set_rules", rules: {} });
    await pickRulesFile(page, bytes, name);
    await expect(page.getByText(`The rules of ${name} are loaded.`)).toBeVisible();
    const { rules } = await game.view();
    expect([rules.seconds.build, rules.flee, rules.creatures.good[0]], name).toEqual([75.5, true, "Peón"]);
  }
});

test("a bad file of rules is refused with its cause, and changes nothing", async ({ game, openDesk }) => {
  const page = await openDesk(game);
  const before = (await game.view()).rules;
  const causes = {
    '{"flee": true, "seconds": {"biuld": 5}}': /biuld/,
    '{"format": 3}': /format/,
    '{"flee": true,}': /rules.json is not JSON/,
    "[]": /rules/,
    '{"seconds": {"build": -1}}': "“Building” (Durations, in seconds) must be a number from 0 to 86400",
    '{"bonuses": {"tiers": [1, 2, "x", 4, 5]}}': /^“More units of tier 3” .* whole number from 0 to 100$/,
    [" ".repeat(260_000)]: /too large/,
  };
  for (const [text, cause] of Object.entries(causes)) {
    await pickRulesFile(page, Buffer.from(text));
    await expect(page.getByRole("alert")).toHaveText(cause);
  }
  expect((await game.view()).rules).toEqual(before);
});
