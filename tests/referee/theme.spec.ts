import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/fixtures";
import { button, dialog, step } from "./desk";
import { flawsOf } from "./table";

test("a theme made on the desk outlasts a preset, and reaches phones, the kit and the replay", async ({
  game,
  openDesk,
  openPhone,
}) => {
  const { Ana } = await game.seat({ Ana: "good", Bru: "evil" });
  const page = await openDesk(game, PHONE);
  const theme = async () => (await game.view()).rules.theme;
  await step(page, "Rules");
  await button(page, /^Make it your own/).click();
  await button(page, /^Pirates/).click();
  await expect(page.getByLabel("Good", { exact: true })).toHaveValue("The Navy");

  await page.getByLabel("Good", { exact: true }).fill("<b>{x}'=1+1");
  await button(page.getByRole("group", { name: "Colour: Good" }), "Yellow").click();
  await button(page, "Icon: Good").click();
  await dialog(page).getByLabel("Search").fill("pulpos");
  await button(dialog(page), "octopus").click();
  await expect
    .poll(theme)
    .toMatchObject({ sides: { good: { name: "<b>{x}'=1+1", colour: "#ffdd33", icon: "octopus" } } });

  await page.getByText("What heroes carry").click();
  await page.getByLabel("A name in each language").check();
  await page.getByLabel("Resource (English)", { exact: true }).fill("oyster");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Ana takes an oyster. Bruno has three oysters.")).toBeVisible();
  await expect
    .poll(async () => (await theme()).things?.resource?.name)
    .toEqual({ en: "oyster", es: "doblón" });
  expect(await flawsOf(page)).toEqual([]);

  const own = await theme();
  await button(page, /^The book’s/).click();
  await expect.poll(theme).toEqual({});
  await button(page, "Bring back my own theme").click();
  await button(page, "Back to the rules").click();
  await button(page, /^Quick/).click();
  await expect.poll(async () => (await game.view()).rules).toMatchObject({ time_limit: 3600, theme: own });

  await game.do({ do: "start" });
  const { icons } = await game.view();
  const octopus = (on: Page) => on.locator(`path[d="${icons?.octopus}"]`).first();
  const phone = await openPhone(Ana, { colorScheme: "dark" });
  await expect(octopus(phone)).toBeVisible();
  expect(await flawsOf(phone)).toEqual([]);
  await page.goto(`/print?game=${game.game}&parts=poster`);
  await expect(octopus(page)).toBeAttached();
  await game.do({ do: "end" });
  await page.goto(`/replay?game=${game.game}#tab=watch`);
  await expect(octopus(page)).toBeAttached();
});
