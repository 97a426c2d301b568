import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { appointMarshal } from "../support/marshal";
import { HOST } from "../support/server";
import { button, panel } from "./desk";
import { clippedOn, Printout } from "./paper";
import { flawsOf } from "./table";

async function openKit(desk: Page, game: Game): Promise<Page> {
  await expect(desk.getByRole("heading", { level: 1 })).toHaveText("Saturday in the park");
  await desk.goto(`/print?game=${game.game}`);
  return desk;
}

test("a camp's kit has a card for each child and a guide for each marshal, and the desk knows when they are stale", async ({
  server,
  openDesk,
}) => {
  const rules = { no_phones: true, loose_resources: true, limits: { skills: 1 }, bonuses: { offense: 7 } };
  const game = await Game.create(server, { rules: { ...rules, seconds: { build: 75 } } });
  await game.do(
    { do: "add_hero", name: "Ana <b>", note: "Inhaler" },
    { do: "add_hero", name: "Wolves", members: [{ name: "Leo", note: "Peanuts" }, "Iris"] },
    { do: "add_hero", name: "Bruno" },
  );
  const { key } = await appointMarshal(game, "Wendy", "city:west");
  const page = await openKit(await openDesk(game), game);
  const first = page.locator(".child-card").first();
  await expect(first).toContainText(/Good\s+Evil.*Ana <b>\s*Skill/);
  await button(page, "Deal sides and skills").click();
  await expect(first).toContainText("Offense. When you start a fight, you get 7 extra points.");
  await button(page, "A4").click();
  expect(await clippedOn(page)).toEqual([]);

  const kit = await Printout.of(page);
  const pagesOf = (title: string) => kit.pages.filter((text) => text.includes(`${title} Heraldo`));
  expect(kit.pages).toHaveLength(await page.getByRole("article").count());
  const [cards = "", spares] = pagesOf("Children's cards");
  expect(cards).toMatch(/Wolves: Leo and Iris.*Wolves: Leo and Iris.*Leo carries the card/);
  expect(spares).toContain("Spare");
  const path = { game: game.game };
  const { badges } = await game.client.call("POST /api/games/{game}/codes", { path, body: { badges: 8 } });
  const links = [0, 1, 1, 2].map((place) => `http://${HOST}/#s=${badges[place]}`);
  expect(kit.codesOn(kit.pages.indexOf(cards), 2, 2)).toEqual(links);

  const guides = pagesOf("Marshals' guides");
  expect(guides).toHaveLength(4);
  expect(guides[0]).toMatch(/West City.*Wendy.*1 min 15 s.*Take back.*Stop the game/i);
  expect(guides[3]).toMatch(/Roaming.*carry the spent balls/i);
  const forChildren = ["Poster", "Rules card", "City", "mines", "Children's cards"].flatMap(pagesOf);
  expect(forChildren.join().replaceAll("Referee's phone", "")).not.toMatch(/phone|scan|wi-fi/i);
  expect(["Badges", "artifacts", "Blank sheets"].flatMap(pagesOf)).toEqual([]);
  for (const secret of ["Inhaler", "Peanuts", key]) expect(kit.pages.join()).not.toContain(secret);

  // A latecomer takes a spare, and the cards say nothing of the time limit.
  await expect.poll(async () => (await game.desk()).details.printed_url).not.toBe("");
  await game.do(
    { do: "add_hero", name: "Late" },
    { do: "set_rules", merge: true, rules: { time_limit: 600 } },
  );
  await page.getByRole("link", { name: "Back to the desk" }).click();
  const notice = panel(page, "The paper is out of date").getByRole("status");
  await expect(notice).toContainText("Print again: the rules card and the marshals' guides.");
  const heroes = Object.entries((await game.view()).heroes);
  const sides = Object.fromEntries(
    heroes.map(([id, { side }]) => [id, side === "good" ? "evil" : "good"] as const),
  );
  await game.do({ do: "deal", sides });
  await expect(notice).toContainText("the children's cards");
});

test("the fullest Spanish cards and guides fit on Letter", async ({ server, openDesk }) => {
  const game = await Game.create(server, { rules: { no_phones: true, time_limit: 3600 } });
  const name = "María de los Ángeles Fernández de Córdoba y Álvarez de Toledo";
  const members = Array.from({ length: 20 }, (_, place) => `Maximiliano Fernández ${place}`);
  await game.do(
    { do: "add_hero", name, side: "good", skills: ["tactics", "diplomacy"] },
    { do: "add_hero", name: "Los lobos", side: "evil", skills: ["tactics", "theft"], members },
    { do: "deal" },
    {
      do: "set_details",
      meeting_point: "Junto a la fuente grande, detrás del quiosco. ".repeat(3),
      phone: "+34 600 123 456",
    },
  );
  const page = await openKit(await openDesk(game, { locale: "es-MX" }), game);
  await expect(page.locator(".child-card").first()).toContainText("Diplomacia. Pilla a un enemigo");
  await expect(page.locator(".guide")).toHaveCount(5);
  expect(await clippedOn(page)).toEqual([]);
  expect(await flawsOf(page)).toEqual([]);
  const kit = await Printout.of(page);
  expect(kit.paper).toBe("letter");
  expect(kit.pages).toHaveLength(await page.getByRole("article").count());
});
