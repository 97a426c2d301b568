// The pages of a game whose theme renames everything: none may show a word of the book, in any language.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { bookWords } from "../../web/messages/book-words.mjs";
import { plannedGame } from "../field/park";
import { tour as phoneTour } from "../phone/tour";
import { logInAsReferee, saved, skirmish } from "../replay/logs";
import { camp, openStation } from "../station/station";
import { tour as stationTour } from "../station/tour";
import { expect, LAPTOP, PHONE, test } from "../support/fixtures";
import { disguisedTheme, languages, signs } from "./disguise";
import { readingPseudo } from "./reading";
import { shownTexts, watchCanvases } from "./texts";

const theme = disguisedTheme();

/** Gathers the book's words from whatever it reads, and the stops at which it saw a name of the theme whole. */
class Reader {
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

  /** Presses each button of the page's navigation, whatever it is called. */
  async readTabs(page: Page, stop: string): Promise<void> {
    const tabs = page.getByRole("navigation").getByRole("button");
    await expect(tabs.first()).toBeVisible();
    for (const tab of await tabs.all()) {
      await tab.click();
      await expect(page.locator(".spinner")).toHaveCount(0);
      await this.read(page, stop);
    }
  }
}

for (const { code, messages } of languages) {
  const said = (path: string) => messages.get(path) ?? path;

  test(`a themed game shows no word of the book in ${code}`, async ({ server, openDevice }) => {
    test.slow();
    const reader = new Reader(bookWords(messages));
    async function open(options?: BrowserContextOptions): Promise<Page> {
      const page = await openDevice({ ...options, locale: code, reducedMotion: "reduce" });
      await page.addInitScript(watchCanvases);
      return readingPseudo(page);
    }

    await test.step("the phone and the station", async () => {
      const phone = await open(PHONE);
      await phoneTour(phone, server, "evil", (screen) => reader.read(phone, `phone ${screen}`), { theme });
      const children = await camp(server, 8, { loose_resources: true, theme });
      const { page } = await openStation(children.game, open, "city:west");
      await stationTour(page, children, (screen) => reader.read(page, `station ${screen}`));
    });

    const game = await plannedGame(server);
    const page = await open(LAPTOP);
    await logInAsReferee(page, server);
    const visit = (path: string) => page.goto(`/${path}?game=${game.game}`);
    const named = () => expect(page.getByText(signs).first()).toBeAttached();

    await test.step("the planner, the kit and its maps", async () => {
      await visit("field");
      await expect(page.getByRole("application")).toBeVisible();
      // The page is open already, and must follow.
      await game.do({ do: "set_rules", rules: { theme }, merge: true });
      await named();
      await reader.read(page, "planner");
      await visit("print");
      await named();
      await reader.read(page, "kit");
      const maps = await page.locator("img[src*='.svg']").all();
      for (const map of await Promise.all(maps.map((each) => each.getAttribute("src")))) {
        await page.goto(map ?? "");
        await reader.read(page, "map");
      }
    });

    await test.step("the desk and the screen", async () => {
      await visit("referee");
      await reader.readTabs(page, "set-up");
      await skirmish(game);
      await visit("referee");
      await reader.readTabs(page, "desk");
      await game.do({ do: "end" });
      await page.goto(`/screen?game=${game.game}&watch=${(await game.desk()).watch_key}`);
      await named();
      await reader.read(page, "screen");
    });

    await test.step("the replay and its files", async () => {
      await visit("replay");
      await reader.readTabs(page, "replay");
      for (const sheet of await page.getByRole("button", { name: "CSV" }).all()) {
        reader.readText(readFileSync(await saved(sheet), "utf8"), "spreadsheet");
      }
      const file = await saved(page.getByRole("button", { name: said("replay/exportTab/savePage") }));
      await page.goto(pathToFileURL(file).href);
      await reader.readTabs(page, "saved replay");
    });

    expect([...reader.faults]).toEqual([]);
    const pages = ["phone home", "station acts", "planner", "kit", "map", "set-up", "desk", "screen"];
    expect([...reader.named]).toEqual(
      expect.arrayContaining([...pages, "replay", "spreadsheet", "saved replay"]),
    );
  });
}
