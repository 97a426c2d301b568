// A player on a patchy field, who writes down each tap and each refusal that the phone shows.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./park";
import { button, noSignal, region, sheet, toast, waiting } from "./phone";
import type { Wifi } from "./wifi";

/**
 * Presses a button as soon as it takes taps, and says whether it was barred at that very instant. A real finger
 * would wait for the shield against double taps each time, which has its own tests.
 */
export async function click(target: Locator): Promise<boolean> {
  return target.evaluate(async (element: HTMLElement) => {
    while (element.isConnected && element.matches(":disabled")) await new Promise(requestAnimationFrame);
    const barred = element.ariaDisabled === "true";
    element.click();
    return barred;
  });
}

export class Wanderer {
  /** Each in the words with which the phone describes it. */
  readonly taps: string[] = [];
  readonly refusals: string[] = [];
  private older?: Page;

  constructor(
    public page: Page,
    readonly wifi: Wifi,
    public inReach = true,
  ) {}

  async walk(inReach: boolean): Promise<void> {
    this.inReach = inReach;
    if (inReach) this.wifi.restore();
    else this.wifi.cut();
    await expect(noSignal(this.page)).toBeVisible({ visible: !inReach });
  }

  /** Out of reach, Chromium only takes the page from its cache if it is opened, not reloaded. */
  async reload(): Promise<void> {
    if (this.inReach) await this.page.reload();
    else await this.page.goto("about:blank").then(() => this.page.goto("/"));
    await this.opened();
  }

  /** The tab that was in use stays open, and goes on competing for the outbox. */
  async openTab(): Promise<void> {
    await this.older?.close();
    this.older = this.page;
    this.page = await this.page.context().newPage();
    await this.page.goto("/");
    await this.opened();
  }

  /** Presses these buttons in turn. One that is barred says why at once, which is a refusal too. */
  async tap(words: string, names: (string | RegExp)[], beforeLast = () => {}): Promise<boolean> {
    this.taps.push(words);
    for (const [step, name] of names.entries()) {
      const target = button(step === 0 ? this.page : sheet(this.page), name);
      if (step === names.length - 1) {
        await expect(target.and(this.page.locator(":enabled"))).toBeVisible();
        beforeLast();
      }
      if (!(await click(target))) continue;
      await expect(toast(this.page)).not.toBeEmpty();
      this.refusals.push(words);
      return false;
    }
    return true;
  }

  /** Waits until the tap has ended or gone to wait. A refusal leaves its sheet open. */
  async letGo(): Promise<void> {
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
    await this.page.evaluate(() =>
      document.querySelector<HTMLElement>("[role=dialog] [aria-label=Close]")?.click(),
    );
    await expect(sheet(this.page)).toBeHidden();
  }

  /** Answers, reads and puts away whatever the phone shows, until nothing waits. */
  async catchUp(): Promise<void> {
    const { page } = this;
    const anything = button(page, /^(Continue|Confirm)$/)
      .or(region(page, "Your acts"))
      .or(waiting(page));
    await expect(async () => {
      // Nothing here waits for an element, which may go at any moment.
      await button(page, /^(Continue|Confirm)$/).evaluateAll(([first]: HTMLElement[]) => first?.click());
      await this.readOutcomes();
      expect(await anything.count()).toBe(0);
    }).toPass({ intervals: [100], timeout: 60_000 });
  }

  /** Reads in the same instant as it puts away, so that no line can arrive in between. */
  private async readOutcomes(): Promise<void> {
    const lines = await region(this.page, "Your acts").evaluateAll(([card]) => {
      if (!card || card.querySelector("button:disabled")) return [];
      const read = [...card.querySelectorAll("p")].map((line) => line.textContent.trim());
      card.querySelector("button")?.click();
      return read;
    });
    this.refusals.push(...lines.flatMap((line) => line.match(/^Not done: (.+?)\. \w/)?.[1] ?? []));
  }

  private async opened(): Promise<void> {
    await expect(this.page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(this.page.getByText("Connecting…")).toBeHidden();
  }
}
