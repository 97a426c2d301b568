import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { saved } from "../replay/logs";
import { expect, PHONE, test } from "../support/fixtures";
import { Game } from "../support/game";
import { button } from "./desk";
import { Printout } from "./paper";
import { flawsOf } from "./table";

const signs = "</title><b>{x}'=1+1";
const story = `The Kraken is awake. ${signs}\n\nWho will sail?`;

async function openEditor(desk: Page) {
  await desk.locator("nav.steps").getByRole("button").first().click();
  await desk.getByRole("button", { name: /^(Make it your own|Hazlo a tu manera)/ }).click();
  await button(desk, /^(Invitation|Invitación)$/).click();
}

test("an invitation tells this game in its own words, stands alone, and holds no secret", async ({
  server,
  openDesk,
  openDevice,
}) => {
  const game = await Game.create(server, {
    name: `../Skull Bay ${signs}`,
    rules: {
      theme: { sides: { good: { name: `The Navy ${signs}`, colour: "#005544", icon: "anchor" } } },
      own_skills: { valour: { name: "Valour", side: "good", bonus: 3, when: ["enemy_level_higher"] } },
      banned_skills: ["necromancy"],
      seconds: { build: 75 },
    },
  });
  await game.do(
    { do: "add_hero", name: "Zuriñe", note: "Peanuts" },
    { do: "set_details", wifi_name: "ParkNet", wifi_password: "open-sesame", phone: "600 123 456" },
    { do: "proclaim", title: "Typhoon", text: "Batten down", at_seconds: 600 },
    { do: "add_guardian", guardian: "squid", name: "Giant squid", army: [1, 0, 0, 0, 0], bonus: 2 },
  );
  const path = { game: game.game };
  const { props, badges } = await game.client.call("POST /api/games/{game}/codes", {
    path,
    body: { badges: 2 },
  });

  const desk = await openDesk(game);
  await openEditor(desk);
  await desk.getByLabel("The story").fill(story);
  await desk.getByLabel("When").fill("Saturday at four");
  await desk.getByLabel("Where").fill(`The pier ${signs}`);
  await desk.getByLabel("What to bring").fill("An eye patch");
  const file = await saved(button(desk, "Save the invitation"));
  expect(basename(file)).toBe("heraldo-invitation-Skull-Bay-title-b-x-1-1.html");
  expect(await flawsOf(desk)).toEqual([]);

  const { watch_key } = await game.desk();
  const codes = [...Object.values(props), ...Object.values(badges), game.joinCode, game.game, watch_key];
  const told = ["Zuriñe", "Peanuts", "ParkNet", "open-sesame", "600 123", "Typhoon", "Batten", "squid"];
  // Five letters may well turn up in a font by chance.
  const bytes = readFileSync(file, "utf8").replace(/data:font\/woff2;base64,[\w+/=]+/, "");
  for (const secret of [...codes, ...told, server.key, server.site]) expect(bytes).not.toContain(secret);
  expect(bytes).not.toMatch(/<script|<link|https?:|\/assets\//);

  const page = await openDevice({ ...PHONE, viewport: { width: 320, height: 640 } });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expect(page).toHaveTitle(`../Skull Bay ${signs}`);
  await expect(page.locator(".story")).toHaveText(story);
  const navy = page.locator(".army[data-side=good]");
  await expect(navy.getByRole("heading")).toHaveText(`The Navy ${signs}`);
  await expect(navy).toHaveCSS("border-top-color", "rgb(0, 85, 68)");
  await expect(navy).toContainText(/Valour \+3/);
  await expect(page.getByText("Necromancy")).toHaveCount(0);
  expect(await flawsOf(page)).toEqual([]);

  const { paper, pages } = await Printout.of(page);
  expect(paper).toBe("A4");
  const onCover = ["Kraken", "Saturday at four", "The pier", "An eye patch", "A charged phone", "Besiege"];
  for (const words of onCover) expect(pages[0]).toContain(words);
  expect(pages.join(" ")).toContain("Building takes 1 min 15 s");
  expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([page.url()]);

  await test.step("after starting afresh, in Spanish, for a game without phones", async () => {
    const next = await game.client.call("POST /api/games/{game}/afresh", { path });
    const again = new Game(server, next.game, next.join_code);
    await again.do({ do: "set_rules", rules: { no_phones: true }, merge: true });
    const spanish = await openDesk(again, { locale: "es" });
    await openEditor(spanish);
    await expect(spanish.getByLabel("Cuándo")).toHaveValue("Saturday at four");
    await expect(spanish.locator(".story")).toHaveText(story);
    await spanish.getByLabel("La historia").fill("El Kraken ha despertado.");
    await page.goto(pathToFileURL(await saved(button(spanish, "Guardar la invitación"))).href);
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.locator(".story")).toHaveText("El Kraken ha despertado.");
    await expect(page.getByRole("main")).not.toContainText(/móvil|teléfono/i);
    const stories = async () => (await again.view()).rules.theme?.story;
    await expect.poll(stories).toEqual({ en: story, es: "El Kraken ha despertado." });
  });
});
