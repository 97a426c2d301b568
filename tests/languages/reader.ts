import { expect, type Page } from "@playwright/test";
import { signs } from "./disguise";
import { shownTexts } from "./texts";

/** Gathers the book's words from whatever it reads, and the stops at which it saw a name of the theme whole. */
export class Reader {
  readonly faults = new Set<string>();
  readonly named = new Set<string>();

  constructor(private readonly words: RegExp[]) {}

  readText(text: string, stop: string): void {
    if (text.includes(signs)) this.named.add(stop);
    const isMarkShown = /(?!\s)\p{Cc}/u.test(text);
    if (isMarkShown || this.words.some((word) => word.test(text))) this.faults.add(`${stop}: ${text}`);
  }

  async read(page: Page, stop: string): Promise<void> {
    await page.evaluate(() => {
      for (const folded of document.querySelectorAll("details")) folded.open = true;
      return new Promise(requestAnimationFrame);
    });
    const texts = await page.evaluate(shownTexts, { plainElements: "code", windows: "*" });
    for (const { words } of texts) this.readText(words, stop);
    if (texts.some(({ words }) => words.startsWith("{x}"))) this.faults.add(`${stop}: a name became markup`);
  }

  /** Presses each button in there, whatever it is called. */
  async readTabs(page: Page, selector: string, stop: string): Promise<void> {
    const tabs = page.locator(selector).getByRole("button");
    await expect(tabs.first()).toBeVisible();
    for (const tab of await tabs.all()) {
      await tab.click();
      await expect(page.locator(".unpainted")).toHaveCount(0);
      await this.read(page, stop);
    }
  }

  expectThemeOn(...stops: string[]): void {
    expect([...this.faults]).toEqual([]);
    expect([...this.named]).toEqual(expect.arrayContaining(stops));
  }
}
