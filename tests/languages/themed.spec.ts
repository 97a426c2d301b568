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
import { Reader } from "./reader";
import { readingPseudo } from "./reading";
import { watchCanvases } from "./texts";

const theme = disguisedTheme();

for (const { code, messages } of languages) {
  const said = (path: string) => ({ name: messages.get(path) ?? path });

  async function prepared(page: Page): Promise<Page> {
    await page.addInitScript(watchCanvases);
    return readingPseudo(page);
  }

  const device = { locale: code, reducedMotion: "reduce" } as const;

  test(`a themed game's phone and station, in ${code}`, async ({ server, openDevice }) => {
    const reader = new Reader(bookWords(messages));
    const open = (options?: BrowserContextOptions) => openDevice({ ...options, ...device }).then(prepared);
    const phone = await open(PHONE);
    await phoneTour(phone, server, "evil", (screen) => reader.read(phone, `phone ${screen}`), { theme });
    const children = await camp(server, 8, { loose_resources: true, theme });
    const { page } = await openStation(children.game, open, "city:west");
    await stationTour(page, children, (screen) => reader.read(page, `station ${screen}`));
    reader.expectThemeOn("phone home", "phone rules", "phone ending", "station acts");
  });

  test(`a themed game's pages for the organiser, in ${code}`, async ({ server, openDevice }) => {
    const reader = new Reader(bookWords(messages));
    const game = await plannedGame(server);
    const page = await openDevice({ ...LAPTOP, ...device }).then(prepared);
    await logInAsReferee(page, server);
    const visit = (path: string, query = "") => page.goto(`/${path}?game=${game.game}${query}`);
    async function readOnceNamed(stop: string) {
      await expect(page.getByText(signs).first()).toBeAttached();
      await reader.read(page, stop);
    }

    await visit("field");
    await expect(page.getByRole("application")).toBeVisible();
    // A page that is open already must follow.
    await game.do({ do: "set_rules", rules: { theme }, merge: true });
    await readOnceNamed("planner");
    await visit("print");
    await readOnceNamed("kit");
    const maps = await page.locator("img[src*='.svg']").all();
    for (const map of await Promise.all(maps.map((each) => each.getAttribute("src")))) {
      await page.goto(map ?? "");
      await reader.read(page, "map");
    }

    await visit("referee");
    await reader.readTabs(page, "nav.steps", "set-up");
    await skirmish(game);
    await expect(page.locator("nav.steps")).toBeHidden();
    await reader.readTabs(page, "header nav", "desk");
    await server.kill();
    await page.getByRole("button", said("desk/paper/goOn")).click();
    await reader.readTabs(page, `[aria-label="${said("desk/paper/piles").name}"]`, "paper");
    await server.restart();
    await game.do({ do: "end" });
    page.on("dialog", (leaving) => leaving.accept());
    await visit("screen", `&watch=${(await game.desk()).watch_key}`);
    await readOnceNamed("screen");

    await visit("replay");
    await reader.readTabs(page, "header nav", "replay");
    for (const sheet of await page.getByRole("button", { name: "CSV" }).all()) {
      reader.readText(readFileSync(await saved(sheet), "utf8"), "spreadsheet");
    }
    const file = await saved(page.getByRole("button", said("replay/exportTab/savePage")));
    await page.goto(pathToFileURL(file).href);
    await reader.readTabs(page, "header nav", "saved replay");

    const before = ["planner", "kit", "map", "set-up"];
    reader.expectThemeOn(...before, "desk", "paper", "screen", "replay", "spreadsheet", "saved replay");
  });
}
