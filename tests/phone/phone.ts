// A player's gestures, by the words and roles that the player sees.
import type { Locator, Page } from "@playwright/test";
import { expect } from "../support/fixtures";

/** A button whose words begin with `name`: what follows is its note, or why it is barred. */
export function button(within: Page | Locator, name: string | RegExp): Locator {
  const escaped = (words: string) => words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return within.getByRole("button", {
    name: name instanceof RegExp ? name : new RegExp(`^${escaped(name)}`),
  });
}

export const sheet = (page: Page) => page.getByRole("dialog");
export const region = (page: Page, name: string | RegExp) => page.getByRole("region", { name });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });
export const toast = (page: Page) => page.getByRole("status").and(page.locator(".toasts"));
export const news = (page: Page) => region(page, "News");
export const waiting = (page: Page) => region(page, "Acts that wait");
export const outcomes = (page: Page) => region(page, "Your acts").getByRole("paragraph");
export const noSignal = (page: Page) => page.getByText("No signal.");

/** Taps as soon as the button takes taps. Playwright's own wait would add up to half a second to each. */
export async function press(target: Locator) {
  await target.evaluate(async (element) => {
    while (element.isConnected && element.matches(":disabled")) await new Promise(requestAnimationFrame);
  });
  await target.tap();
}

/** Taps these buttons in turn: the first wherever it is, the others in the sheet that it opens. */
export async function tap(page: Page, first: string | RegExp, ...inSheet: (string | RegExp)[]) {
  await press(button(page, first));
  for (const name of inSheet) await press(button(sheet(page), name));
}

/** Taps through an act, and waits until the server has taken it. */
export async function act(page: Page, first: string | RegExp, ...inSheet: (string | RegExp)[]) {
  await tap(page, first, ...inSheet);
  await expect(sheet(page)).toBeHidden();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

/** The button of another hero, whose badge number comes before the name. */
export const person = (name: string) => new RegExp(`^\\d+ ${name}\\b`);

export async function goTo(page: Page, tab: string | RegExp) {
  await button(page.getByRole("navigation", { name: /Screens|Pantallas/ }), tab).tap();
}

/** From the first page to the lobby, past the briefing. */
export async function join(page: Page, code: string, name: string) {
  await page.getByLabel("Game code").fill(code);
  await page.getByLabel("Your name").fill(name);
  await tap(page, "Join the game", "Got it");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

/** The seconds that a countdown shows. */
export async function secondsOn(timer: Locator): Promise<number> {
  const parts = (await timer.innerText()).split(":").map(Number);
  return parts.reduce((total, part) => total * 60 + part);
}

/** Counts the taps that `gestures` makes, as the page itself feels them. */
export async function tapsFor(page: Page, gestures: () => Promise<void>): Promise<number> {
  const taps = await page.evaluateHandle(() => {
    const felt = { count: 0 };
    document.addEventListener("pointerdown", () => felt.count++, true);
    return felt;
  });
  await gestures();
  return taps.evaluate(({ count }) => count);
}

/** Answers the question of `table_dice`. */
export async function roll(page: Page, face: number) {
  await tap(page, new RegExp(`^${face}$`));
  await tap(page, `I rolled ${face}`);
}

/** Waits for this news, and dismisses it. */
export async function read(page: Page, text: string | RegExp) {
  await expect(news(page)).toContainText(text);
  await press(button(news(page), "Got it"));
}
