// The referee's gestures, for any test that works the desk.
import type { Locator, Page } from "@playwright/test";
import type { HouseRulesChanges, Side } from "../../web/src/generated/protocol";
import { expect } from "../support/fixtures";

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const panel = (within: Page | Locator, name: string) =>
  within.getByRole("region", { name, exact: true });

export const dialog = (page: Page) => page.getByRole("dialog");

export async function tab(page: Page, name: "Table" | "Players" | "Inbox" | "Journal" | "Game") {
  await page.getByRole("banner").getByRole("navigation").getByRole("button", { name }).click();
}

type Step = "Rules" | "Props" | "Print" | "Join" | "Names" | "Deal" | "Marshals" | "Start";

export async function step(page: Page, name: Step) {
  await page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name }).click();
}

/** From the list of games. Gives the new game's id. */
export async function createGame(page: Page, name: string): Promise<string> {
  await page.getByLabel("Name of the game").fill(name);
  await button(page, "Create the game").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  return new URL(page.url()).searchParams.get("game") ?? "";
}

export async function pickRulesFile(page: Page, buffer: Buffer, name = "rules.json") {
  await page
    .getByLabel("Load rules from a file")
    .setInputFiles({ name, mimeType: "application/json", buffer });
}

export async function loadRules(page: Page, rules: HouseRulesChanges) {
  await step(page, "Rules");
  await pickRulesFile(page, Buffer.from(JSON.stringify(rules)));
  await expect(page.getByText("The rules of rules.json are loaded.")).toBeVisible();
}

/** Mends the proposal until it has these sides, with Good at home in the west, and deals it. */
export async function dealSides(page: Page, sides: Record<string, Side>) {
  await step(page, "Deal");
  for (const [name, side] of Object.entries(sides)) {
    await expect(button(panel(page, "Deal the sides"), name)).toBeVisible();
    const misplaced = button(panel(page, side === "good" ? "Evil" : "Good"), name);
    if (await misplaced.isVisible()) await misplaced.click();
  }
  if (await panel(page, "Good").getByText("East City").isVisible())
    await button(page, "Swap the homes").click();
  await button(page, "Deal these sides").click();
  await expect(button(page, "Deal again")).toBeVisible();
}

export async function startGame(page: Page) {
  await step(page, "Start");
  await button(page, "Start the game").click();
  await expect(button(page, "Pause")).toBeVisible();
}

export const playerRow = (page: Page, name: string) =>
  panel(page, "Players")
    .getByRole("listitem")
    .filter({ has: page.getByText(name, { exact: true }) });

export const journalRow = (page: Page, text: string | RegExp) =>
  panel(page, "Journal").getByRole("listitem").filter({ hasText: text });

/** Opens a player's sheet and presses one of its buttons. */
export async function doFor(page: Page, name: string, action: string) {
  await playerRow(page, name).getByRole("button").click();
  await button(dialog(page), action).click();
}

/** Presses a dialog's own button, and waits until the server has accepted. */
export async function confirm(page: Page, action: string) {
  await button(dialog(page), action).click();
  await expect(dialog(page)).toBeHidden();
}

/** Gives the usual reason in a correction's dialog, and confirms it. */
export async function confirmCorrection(page: Page, action: string) {
  await button(dialog(page), "Wrong tap").click();
  await confirm(page, action);
}
