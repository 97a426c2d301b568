import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { databaseOf } from "../server/machine";
import { holding } from "../support/storage";
import { expect, park, test } from "./park";
import { act, button, goTo, heading, join, news, outcomes, person, press, region, sheet, tap } from "./phone";

const title = (page: Page) => page.getByRole("heading", { level: 1 });

test("a lost reply, twenty reloads, the join link again and a second tab leave one hero", async ({
  game,
  wifi,
  openPhone,
}) => {
  const page = await openPhone(undefined, wifi.route);
  const heroes = async () => Object.keys((await game.view()).heroes).length;
  await page.getByLabel("Game code").fill(game.joinCode);
  await expect(heading(page, "Saturday in the park")).toBeVisible();
  await page.getByLabel("Your name").fill("Ana");
  wifi.dropsAnswers = true;
  await tap(page, "Join the game");
  await expect.poll(heroes).toBe(1);
  wifi.cut();
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached");
  wifi.restore();
  await join(page, game.joinCode, "Ana");

  for (let reloads = 0; reloads < 20; reloads++) await page.reload({ waitUntil: "commit" });
  const tab = await page.context().newPage();
  await tab.goto(`/j/${game.joinCode}`);
  for (const each of [page, tab]) await expect(title(each)).toHaveText("Ana");
  expect(await heroes()).toBe(1);
  const [cookie] = await page.context().cookies();
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Lax" });
  expect(cookie?.expires).toBeGreaterThan(Date.now() / 1000 + 86_400);
});

test("the private code, or the referee's QR, gets the hero back on another phone", async ({
  server,
  openPhone,
}) => {
  const { game, Ana, Bea } = await park(server);
  const { props } = await game.client.call("POST /api/games/{game}/codes", {
    path: { game: game.game },
    body: { badges: 4 },
  });
  const [own, borrowed] = await Promise.all([openPhone(Ana), openPhone()]);
  await expect(title(own)).toHaveText("Ana");
  await game.do({ do: "renew_codes" });
  await tap(own, "Settings");
  const code = (await game.desk()).seats[Ana.hero]?.recovery_code.replace(/^..../, "$& ") ?? "none";
  await expect(own.getByText(/^[A-Z0-9]{4} [A-Z0-9]{4}$/)).toHaveText(code);
  expect(code).not.toMatch(/[O0I1LS5B8]/);
  await tap(own, "Close");

  // A scanner's own browser knows no hero: the scan goes on once it does.
  await borrowed.goto(`/s/${props["mine:1"]}`);
  await tap(borrowed, "I already have a hero");
  await borrowed.getByLabel("Private code").fill(code.toLowerCase());
  await act(borrowed, "Play on this phone", "Take it");
  await expect(own.getByText("1/2 Resources")).toBeVisible();

  await borrowed.goto(`/r/${(await game.desk()).seats[Bea.hero]?.recovery_code}`);
  await expect(borrowed.getByText("This phone plays Ana. That code belongs to Bea #2.")).toBeVisible();
  await expect(borrowed.getByText(code)).toBeVisible();
  // What an earlier game left behind, and a call that found no signal.
  await borrowed.evaluate((hero) => {
    const call = { id: "unsent", hero, command: { do: "call", kind: "help" } };
    localStorage.setItem(`heraldo.v1.mine.earlier.${hero}`, "1");
    localStorage.setItem("heraldo.v1.kept", JSON.stringify([call]));
  }, Ana.hero);
  await tap(borrowed, "Play on this phone as Bea");
  await expect(sheet(borrowed)).toContainText("Your call did not reach the referee");
  expect(await borrowed.evaluate(() => Object.keys(localStorage).join())).not.toContain("earlier");
  await tap(borrowed, "Close");
  await expect(title(borrowed)).toHaveText("Bea");
  await tap(borrowed, "Settings", "Leave this phone", "Leave this phone");
  await expect(button(borrowed, "Join the game")).toBeVisible();
});

test("a player claims a rostered hero, and keeps it through a fresh start and back, until the game is deleted", async ({
  game,
  openPhone,
  openDevice,
}) => {
  await game.do({ do: "add_hero", name: "Íñigo", side: "evil" }, { do: "add_hero", name: "Bea" });
  const page = await openPhone();
  await page.goto(`/j/${game.joinCode}`);
  await expect(button(page, "Bea")).toBeVisible();
  await page.getByLabel("Your name").fill("inigo");
  await tap(page, "Join the game", "That's me", "Got it");
  await expect(title(page)).toHaveText("Íñigo");
  await game.do({ do: "deal" });
  await expect(heading(page, "You fight for Evil")).toBeVisible();
  await game.do({ do: "start" });
  expect(Object.keys((await game.view()).heroes)).toHaveLength(2);

  await expect(button(page, "Take a resource")).toBeVisible();
  await game.do({ do: "end" });
  await game.client.call("POST /api/games/{game}/afresh", { path: { game: game.game }, body: {} as never });
  await expect(button(page, "Test sound")).toBeVisible();
  await expect(title(page)).toHaveText("Íñigo");

  const replay = page.getByRole("link", { name: "Replay of the last game" });
  await expect(replay).toHaveAttribute("href", `/replay?game=${game.game}`);

  const [newest] = (await game.client.call("GET /api/games")).games;
  const screen = await openDevice();
  await screen.goto(`/screen?game=${game.game}&watch=${(await game.desk()).watch_key}`);
  await expect(screen.getByText("The heroes gather")).toBeVisible();
  await game.client.call("DELETE /api/games/{game}", { path: { game: newest?.game ?? "" } });
  await expect(screen).toHaveURL(new RegExp(`game=${game.game}`));
  await expect(screen.getByText("Íñigo").first()).toBeVisible();
  await expect(heading(page, "The heroes")).toBeVisible();
  await expect(title(page)).toHaveText("Íñigo");
  await game.client.call("DELETE /api/games/{game}", { path: { game: game.game } });
  await expect(button(page, "Join the game")).toBeVisible();
});

test("any name stays text, and two players with one name are told apart", async ({ game, openPhone }) => {
  const odd = ["<img src=x onerror=alert(1)>", "D'Artagnan =1+1", "🐉 {hero} $&", "W".repeat(64)];
  const page = await openPhone(undefined, { viewport: { width: 320, height: 568 } });
  await join(page, game.joinCode, "<b>Íñigo</b>");
  const [me = ""] = Object.keys((await game.view()).heroes);
  const enemies = [];
  for (const name of [...odd, "Ana", "Ana"]) enemies.push(await game.join(name));
  const sides = Object.fromEntries(enemies.map(({ hero }) => [hero, "evil" as const]));
  await game.do({ do: "deal", sides: { ...sides, [me]: "good" } }, { do: "start" });
  for (const enemy of enemies) {
    await game.do({ do: "correct_hero", hero: enemy.hero, skills: ["spying"], reason: "Muster" });
    await enemy.do({ do: "use", skill: "spying", target: me });
  }

  const shown = [...odd, "Ana #6", "Ana #7"];
  for (const name of shown) await expect(news(page)).toContainText(`${name} spies on <b>Íñigo</b>.`);
  await tap(page, "Got it");
  await expect(button(page, person("Ana"))).toHaveText([/^6 Ana/, /^7 Ana/]);
  await button(region(page, "Enemies"), "2 <img").tap();
  await expect(sheet(page).getByRole("heading")).toHaveText(`${odd[0]} #2`);
  await tap(page, "Close");
  for (const tab of ["Play", "News"]) {
    await goTo(page, tab);
    expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  }
  await expect(page.locator("img")).toHaveCount(0);
});

const fixture = (name: string) => new URL(`fixtures/${name}`, import.meta.url);

test("what a phone stored in format 1 is still read", async ({ server, openPhone }) => {
  const { game, Ana, deedsOf } = await park(server);
  const page = await openPhone(
    Ana,
    holding(fixture("storage-v1.json"), server, { GAME: game.game, HERO: Ana.hero }),
  );

  await expect(button(page, "Coger de la mina 2")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(region(page, "Borrador: Coger un recurso de la mina 1")).toContainText("No se ha hecho.");
  expect(await deedsOf(Ana)).toEqual([]);
});

test("stored drafts and calls come into the outbox, and a stored outbox goes on", async ({
  server,
  openPhone,
}) => {
  const { game, Ana, Bea, deedsOf } = await park(server);
  const landed = { id: "landed", do: "take_artifact" } as const;
  await Promise.all([Ana.do(landed), Bea.do(landed)]);

  const ana = await openPhone(
    Ana,
    holding(fixture("storage-v1-drafts.json"), server, { GAME: game.game, HERO: Ana.hero }),
  );
  await expect(ana.getByText("The referee has your call.")).toBeVisible();
  await press(button(region(ana, "Draft: Take a star"), "Confirm"));
  await expect(outcomes(ana)).toHaveText(["Done: Take an artifact", "Done: Take a star"]);
  expect(await deedsOf(Ana)).toEqual(["take_artifact", "take_star"]);

  const bea = await openPhone(
    Bea,
    holding(fixture("storage-v1-outbox.json"), server, { GAME: game.game, HERO: Bea.hero }),
  );
  await expect(sheet(bea)).toContainText("Not done: Take a star. The game was started afresh. Put the star");
  await tap(bea, "Close");
  await expect(region(bea, "Draft: Besiege East City")).toBeVisible();
  await expect(outcomes(bea)).toHaveText([
    "Not done: Take a resource from mine 2. This mine is empty. Put the ball back in mine 2.",
    "Done: Take an artifact",
    "Done: Take a resource from mine 1",
  ]);
  expect(await deedsOf(Bea)).toEqual(["take_artifact", "take_resource"]);
  expect((await game.desk()).calls).toHaveLength(2);
});

test("a stored fight card goes on, and what a spare's copy lacks is sent again", async ({
  server,
  openPhone,
}) => {
  const { game, Ana, Carlos, deedsOf } = await park(server, { field_fights: true });
  const pairing = `{"secret":"s","takeovers":1,"spare_url":"","own_url":"","took_over_from":""}`;
  await server.kill("SIGTERM");
  execFileSync("sqlite3", [
    databaseOf(server),
    `INSERT INTO records VALUES (0, 'server', 'pairing', '${pairing}')`,
  ]);
  await server.restart();
  await game.do({ do: "resume" });

  const ids = { GAME: game.game, HERO: Ana.hero, ENEMY: Carlos.hero };
  const page = await openPhone(Ana, holding(fixture("storage-v1-card.json"), server, ids));
  await expect(region(page, "Your card").locator("li b")).toHaveText(["12", "7", "0", "0", "0", "?"]);
  await expect(sheet(page)).toContainText("Orc: how many has Carlos?");
  await expect.poll(() => deedsOf(Ana)).toEqual(["take_star"]);
});
