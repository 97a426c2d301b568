import type { Page } from "@playwright/test";
import { flawsOf } from "../referee/table";
import { expect, park, test } from "./park";
import { button, heading, noSignal, person, press, region, sheet, tap, tapsFor } from "./phone";

const card = (page: Page) => page.getByRole("dialog", { name: "Fight card" });
const ownFigures = (page: Page) => region(page, "Your card").getByRole("listitem").locator("b");
const key = (page: Page, name: string | number) =>
  press(card(page).getByRole("button", { name: `${name}`, exact: true }));

async function type(page: Page, ...figures: number[]) {
  for (const figure of figures) {
    for (const digit of `${figure}`) await key(page, digit);
    if (figure !== 0) await key(page, "Next");
  }
}

test("two phones with no signal settle a plain fight in few taps, and the next fight allows for it", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, Carlos, equip, heroOf, deedsOf } = await park(server, { field_fights: true });
  await equip(Ana, { army: [12, 7, 0, 0, 0], level: 3, skills: ["offense", "logistics"] });
  await equip(Carlos, { army: [9, 0, 2, 0, 0], artifacts: 1, skills: ["armorer", "logistics"] });
  const [ana, carlos] = await Promise.all([openPhone(Ana, wifi.route), openPhone(Carlos, wifi.route)]);
  for (const page of [ana, carlos]) await expect(button(page, "West City")).toBeVisible();
  await expect.poll(() => carlos.evaluate(() => Object.keys(localStorage).join())).toContain("renewed.");
  wifi.cut();
  for (const page of [ana, carlos]) await expect(noSignal(page)).toBeVisible();

  const taps = await tapsFor(ana, async () => {
    await tap(ana, person("Carlos"), "Attack!");
    // A battle that ends early tells nothing but the armies.
    await expect(ownFigures(ana)).toHaveText(["12", "7", "0", "0", "0", "?"]);
    await type(ana, 9, 0, 2, 0, 0);
    await expect(ownFigures(ana).last()).toHaveText("5");
    await type(ana, 8);
    await key(ana, 15);
    await key(ana, 4);
    await expect(card(ana)).toContainText(/Victory!.*24 to 16/);
    await press(button(card(ana), "7 × Wood elf"));
    await expect(card(ana)).toContainText("Take what Carlos carries, up to 2 resources and 3 artifacts.");
    await press(button(card(ana), "Report the win"));
  });
  expect(taps).toBe(15);
  await expect(ana.getByRole("banner")).toContainText("level 4");

  await tap(carlos, person("Ana"), "Ana attacks me");
  await type(carlos, 2, 7, 0, 0, 0, 5);
  await key(carlos, 4);
  await carlos.goto("about:blank");
  await carlos.goto("/");
  await key(carlos, 15);
  await expect(card(carlos)).toContainText("17 to 23");
  await press(button(region(carlos, "Ana's card"), "Tier 1"));
  await type(carlos, 12);
  await expect(card(carlos)).toContainText(/Defeat.*16 to 24/);
  await press(button(card(carlos), "7 × Wood elf"));
  await expect(card(carlos)).toContainText("Hand 1 artifact to Ana.");
  await press(button(card(carlos), "Concede"));
  await expect(button(carlos, person("Bea"))).toBeHidden();

  await tap(ana, person("Dani"), "Attack!");
  await expect(card(ana)).toContainText("Your unconfirmed win counts");
  await type(ana, 1, 0, 0, 0, 0);
  await expect(ownFigures(ana)).toHaveText(["12", "0", "0", "0", "0", "6"]);
  await tap(ana, "Put the card aside");
  await tap(ana, "Call it off", "Call it off");

  wifi.restore();
  await expect(heading(ana, "Victory!")).toBeVisible();
  await expect(carlos.getByText("Your fight in the field with Ana is recorded.")).toBeVisible();
  await expect.poll(() => Promise.all([deedsOf(Ana), deedsOf(Carlos)])).toEqual([["claim_win"], ["concede"]]);
  expect(await heroOf(Ana)).toMatchObject({ level: 4, army: [12, 0, 0, 0, 0], artifacts: 1 });
  expect(Object.keys((await Ana.view()).fight_cards ?? {})).toEqual([Ana.hero]);
  expect((await game.view()).claims).toEqual([]);
});

test("the card prompts for both heroes' skills, and a claim is denied and then conceded", async ({
  server,
  openPhone,
}) => {
  const { Ana, Carlos, equip, heroOf } = await park(server, { field_fights: true });
  const skills = ["tactics", "resistance", "leadership"] as const;
  await equip(Ana, { army: [4, 0, 0, 0, 0], reserve: [0, 3, 2, 0, 0], level: 10, skills: [...skills] });
  await equip(Carlos, { army: [9, 0, 0, 0, 0], magic: 2, skills: ["ambush", "terror"] });
  const [ana, carlos] = await Promise.all([openPhone(Ana), openPhone(Carlos)]);

  await tap(ana, person("Carlos"), "Carlos attacks me");
  await press(button(card(ana), "To battle"));
  await type(ana, 9, 0, 0, 0, 0);
  await key(ana, "Ambush");
  for (const face of [18, 2, 9]) await key(ana, face);
  await key(ana, "Terror");
  await press(button(card(ana), "3 × Wood elf"));
  await key(ana, "Yes");
  await key(ana, 19);
  await type(ana, 1);
  for (const face of [1, 12]) await key(ana, face);
  await expect(heading(ana, "A tie! Roll your die")).toBeVisible();
  for (const face of [1, 13]) await key(ana, face);
  await expect(heading(ana, "Leadership: Roll your die")).toBeVisible();
  await key(ana, 20);
  await expect(card(ana)).toContainText(/Victory!.*34 to 16/);
  expect(await flawsOf(ana)).toEqual([]);
  await press(button(card(ana), "2 × Genie"));
  await press(button(card(ana), "Report the win"));

  await expect(ana.getByText("Your win waits for Carlos to concede.")).toBeVisible();
  await press(button(region(carlos, "Ana says they beat you."), "Deny"));
  await expect(ana.getByText("Carlos denies your win.")).toBeVisible();
  await tap(carlos, "Concede", "Concede to Ana");
  await expect(heading(ana, "Victory!")).toBeVisible();
  expect(await heroOf(Ana)).toMatchObject({ level: 11, army: [4, 3, 0, 0, 0], reserve: [0, 0, 0, 0, 0] });
});

test("a badge opens the attack, and without one the phone asks before the server has to", async ({
  server,
  openPhone,
}) => {
  const { game, Ana, Carlos, equip } = await park(server, { badge_codes: true });
  await equip(Ana, { army: [4, 0, 0, 0, 0], skills: ["spying", "offense"] });
  const [ana, carlos] = await Promise.all([openPhone(Ana), openPhone(Carlos)]);
  await tap(carlos, "Show my badge");
  const code = await sheet(carlos)
    .getByText(/^[A-Z0-9]{6}$/)
    .innerText();

  await tap(ana, person("Dani"), "Spying");
  await sheet(ana).getByLabel("Code").fill(code);
  expect((await game.desk()).refusals).toEqual([]);
  await press(button(sheet(ana), "Continue"));
  await expect(ana.getByText("Needs the code on its own sign, tag or badge").first()).toBeVisible();

  await ana.goto(`/#s=${code}`);
  await press(button(sheet(ana), "Attack!"));
  await expect(heading(carlos, "Defeat")).toBeVisible();
});
