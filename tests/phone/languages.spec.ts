import type { Page } from "@playwright/test";
import { flawsOf } from "../referee/table";
import { expect, test } from "../support/fixtures";
import { button } from "./phone";

const speaks = (page: Page, code: string) => expect(page.locator("html")).toHaveAttribute("lang", code);

test("the browser's preference picks the language, and only that one is fetched", async ({ openDevice }) => {
  for (const [locale, code, other] of [
    ["es-MX", "es", "English"],
    ["ca-ES", "es", "English"],
    ["de-DE", "en", "Español"],
  ] as const) {
    const page = await openDevice({ locale });
    const asked: string[] = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await page.goto("/");
    await expect(button(page, other)).toBeVisible();
    await speaks(page, code);
    expect(asked.filter((path) => /phone\..+\.js$/.test(path))).toEqual([
      expect.stringMatching(`^/assets/phone\\.${code}\\.[0-9a-f]{8}\\.js$`),
    ]);
  }
});

test("a language chosen with no signal comes when the signal does, and the switch keeps the focus", async ({
  openPhone,
}) => {
  const page = await openPhone();
  await page.route("**/phone.es.*.js", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await button(page, "Español").focus();
  await page.keyboard.press("Enter");
  await failed;
  await expect(page.getByLabel("Game code")).toBeVisible();

  await page.unroute("**/phone.es.*.js");
  await expect(page.getByLabel("Código de la partida")).toBeVisible();
  await speaks(page, "es");
  await expect(button(page, "English")).toBeFocused();
});

test("six languages are offered in a list that fits a small phone", async ({ openPhone }) => {
  const page = await openPhone(undefined, { viewport: { width: 320, height: 568 } });
  const more = { ca: "Català", de: "Deutsch", fr: "Français", pt: "Português" };
  const added = Object.entries(more).map(([code, ownName]) => {
    return { code, ownName, browserLanguages: [], messages: "/assets/absent.js" };
  });
  // The document is parsed by then, and the page's deferred script has yet to read the listing.
  await page.addInitScript((extra) => {
    const extend = () => {
      const listing = document.getElementById("languages") as HTMLElement;
      listing.textContent = JSON.stringify([...JSON.parse(listing.textContent ?? ""), ...extra]);
    };
    document.addEventListener("readystatechange", extend, { once: true });
  }, added);
  await page.reload();
  const list = page.getByRole("combobox", { name: /Idioma|Language/ });
  await expect(list.locator("option")).toHaveText(["English", "Español", ...Object.values(more)]);
  expect(await flawsOf(page)).toEqual([]);

  await list.selectOption("Español");
  await speaks(page, "es");
  const failed = page.waitForResponse("**/absent.js");
  await list.selectOption("Deutsch");
  await failed;
  await expect(list, "after a language that cannot be fetched").toHaveValue("es");
});

test("a page whose messages were lost on the way asks for them again", async ({ openDevice }) => {
  const page = await openDevice();
  await page.route("**/phone.en.*.js", (route) => route.abort(), { times: 2 });
  await page.goto("/");
  await expect(page.getByLabel("Game code")).toBeVisible();
});
