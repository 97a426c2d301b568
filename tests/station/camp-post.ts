// A marshal's thumb, for the whole game of camp.spec.ts.
import type { Locator, Page } from "@playwright/test";
import { button, dialog, panel } from "../referee/desk";
import { expect } from "../support/fixtures";

export interface Child {
  id: string;
  number: number;
  name: string;
}

export class Post {
  private touches = 0;

  private constructor(readonly page: Page) {}

  /** The page itself reports each touch and key, so that none can go uncounted. */
  static async open(page: Page, link: string): Promise<Post> {
    const post = new Post(page);
    await page.exposeFunction("touched", () => post.touches++);
    await page.addInitScript(
      `for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => touched(), true)`,
    );
    await page.goto(link);
    await expect(panel(page, "Children")).toBeVisible();
    return post;
  }

  get lastAct(): Locator {
    return panel(this.page, "Last act");
  }

  async tapsFor(deed: () => Promise<unknown>): Promise<number> {
    const before = this.touches;
    await deed();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this.touches - before;
  }

  /** Whatever is tapped must be on the screen already: scrolling to it would be one more touch. */
  async tap(control: Locator): Promise<void> {
    await expect(control).toBeInViewport({ ratio: 0.5 });
    await control.tap();
  }

  pick({ number, name }: Child): Promise<void> {
    return this.tap(button(panel(this.page, "Children"), `${number} ${name}`));
  }

  async act(child: Child, act: RegExp): Promise<void> {
    await this.pick(child);
    await this.tap(button(panel(this.page, "Acts"), act));
  }

  async recruit(child: Child, creature: string): Promise<void> {
    await this.act(child, new RegExp(`^Recruit ${creature}`));
    await expect(this.lastAct).toContainText(
      new RegExp(`${child.name}.*Write on the card:\\s+${creature}: [1-9]`),
    );
  }

  async build(child: Child, building: string): Promise<void> {
    await this.act(child, /^Build/);
    await button(dialog(this.page), new RegExp(`^${building}`)).tap();
    await expect(this.lastAct).toContainText(new RegExp(`${child.name}.*${building}.*Done`));
  }

  /** Waits until the station calls the child, and clears the call. */
  async call({ name }: Child, why: string): Promise<void> {
    const waiting = this.page.getByRole("list", { name: "Waiting here" });
    await waiting
      .getByRole("button")
      .filter({ hasText: `${name}! ${why}` })
      .tap();
  }

  /** Ticks every child on this marshal's own list, and says how many those are. */
  async callRoll(): Promise<number> {
    const list = panel(this.page, "Your list");
    await expect(list).toBeVisible();
    const children = await list.getByRole("checkbox").all();
    for (const child of children) await child.tap();
    await expect(list).toContainText(`${children.length} of ${children.length} safe`);
    return children.length;
  }
}
