import { expect, PHONE, test } from "../support/fixtures";
import { button, confirm, dialog, doFor, panel, playerRow, tab } from "./desk";
import { flawsOf, runningGame, scan } from "./table";

test("a latecomer with no phone gets a hero, which the referee plays or lends", async ({
  server,
  openDesk,
}) => {
  const { game, Ana } = await runningGame(server);
  const page = await openDesk(game);
  await button(page, "Add a player").click();
  await dialog(page).getByLabel("Name").fill("Eva");
  await button(dialog(page), "Good").click();
  await confirm(page, "Add a player");
  await expect(playerRow(page, "Eva")).toContainText(/Good.*No phone/);
  const eva = Object.entries((await game.desk()).seats).find(([, seat]) => seat.name === "Eva")?.[0];

  await playerRow(page, "Eva").getByRole("button").click();
  const actFor = page.getByRole("link", { name: "Act for this hero" });
  const [heroPage] = await Promise.all([page.waitForEvent("popup"), actFor.click()]);
  await expect(heroPage).toHaveURL(`/?game=${game.game}&as=${eva}`);
  await expect(heroPage.getByText("Eva").first()).toBeVisible();
  await heroPage.close();

  await button(page, "Lend to a teammate").click();
  await expect(page.getByLabel("Whose phone").getByRole("option")).toHaveText(["Nobody's", "Ana", "Bea"]);
  await page.getByLabel("Whose phone").selectOption("Ana");
  await confirm(page, "Lend");
  await expect(playerRow(page, "Eva")).toContainText("On Ana's phone");
  await Ana.do({ do: "take_star", as: eva });
  await expect(panel(page, "Journal")).toContainText(/Eva finds a star.*by Ana/);

  await doFor(page, "Eva", "Lend to a teammate");
  await page.getByLabel("Whose phone").selectOption("Nobody's");
  await confirm(page, "End the loan");
  expect((await Ana.view()).me?.borrowed).toEqual([]);
});

test("a QR code from the referee gets a hero back on another phone", async ({ server, openDesk }) => {
  const { game, Carlos } = await runningGame(server);
  const page = await openDesk(game);
  await doFor(page, "Carlos", "Move to another phone");
  const link = new URL((await scan(dialog(page).getByRole("img"))) ?? "");
  const [, route, code = ""] = link.hash.split(/[#=]/);
  expect([link.pathname, route]).toEqual(["/", "r"]);
  expect(await server.client().call("POST /api/recover", { body: { code } })).toMatchObject({
    hero: Carlos.hero,
  });
});

test("among 200 heroes, who needs attention comes first and anyone is found by name or number", async ({
  game,
  openDesk,
}) => {
  const players = [];
  for (let number = 1; number <= 200; number++)
    players.push(await game.join(number === 77 ? "Íñigo" : `Hero ${number}`));
  await game.do({ do: "deal" }, { do: "start" });
  await players[149]?.do({ do: "call", kind: "help" });
  await players[179]?.do({ do: "call", kind: "emergency" });
  const page = await openDesk(game, PHONE);
  await expect(button(page, "Show 90 more")).toBeVisible();
  await tab(page, "Players");
  const names = panel(page, "Players").getByRole("listitem").locator("strong");
  await expect(names).toHaveCount(30);
  expect((await names.allTextContents()).slice(0, 2)).toEqual(["Hero 180", "Hero 150"]);
  expect(await flawsOf(page)).toEqual([]);

  for (const sought of ["inigo", "#77"]) {
    await page.getByLabel("Name or badge number").fill(sought);
    await expect(names).toHaveText(["Íñigo"]);
  }
  await page.getByLabel("Name or badge number").clear();
  await button(page, "Evil (100)").click();
  await button(page, "Show 70 more").click();
  await expect(panel(page, "Players").getByRole("listitem").filter({ hasText: "Evil" })).toHaveCount(100);

  const gone = Object.entries((await game.view()).heroes).find(([, { side }]) => side === "evil")?.[0] ?? "";
  await game.do({ do: "remove", hero: gone, reason: "Went home" });
  for (const count of ["All (199)", "Evil (99)", "Removed (1)"])
    await expect(button(page, count)).toBeVisible();
});
