// What a player does out of reach, and what becomes of it.

import type { Page } from "@playwright/test";
import { Game } from "../support/game";
import { shiftDate } from "../support/time";
import { expect, park, test } from "./park";
import { act, button, noSignal, outcomes, person, press, region, sheet, tap, waiting } from "./phone";
import type { Wifi } from "./wifi";

const holdings = (page: Page) => page.getByRole("main").locator(".holdings");
const putAway = (page: Page) => press(region(page, "Your acts").getByRole("button"));

async function walkOutOfReach(page: Page, wifi: Wifi) {
  await expect(button(page, "West City")).toBeVisible();
  await expect(page.getByText("Connecting…")).toBeHidden();
  wifi.cut();
  await expect(noSignal(page)).toBeVisible();
}

test("three takes from one mine are three acts, counted, shared by tabs, and kept across a reload", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, deedsOf } = await park(server);
  const page = await openPhone(Ana, wifi.route);
  const tab = await page.context().newPage();
  await tab.goto("/");
  await expect(button(tab, "West City")).toBeVisible();
  await walkOutOfReach(page, wifi);

  await act(page, "Take a resource", "Mine 1");
  await expect(holdings(tab)).toContainText(/1\/2 Resources.*unconfirmed/);
  await act(tab, "Take from mine 1");
  await act(page, "Take from mine 1");
  await act(page, "West City", "Pikeman");
  await expect(waiting(tab)).toContainText("4 acts wait");
  await expect(holdings(page)).toContainText(/Pikeman 0\+\?.*1\/2 Resources/);
  const backInReachMs = (await game.view()).time_ms;

  await game.do({ do: "pause" });
  wifi.restore();
  await page.reload();
  await expect(waiting(page)).toContainText(/4 acts wait.*The game is paused/);
  await game.do({ do: "resume" });
  const ends = [
    /^Not done: Take a resource from mine 1\. No room.*Put the ball back in mine 1\.$/,
    /Done: Take a resource/,
    /Done: Take a resource/,
    /Done: Recruit Pikeman/,
  ];
  await expect(outcomes(tab)).toHaveText(ends);
  await page.reload();
  await expect(outcomes(page)).toHaveText(ends);
  await expect(holdings(page)).not.toContainText("unconfirmed");
  await putAway(page);
  await expect(outcomes(tab)).toHaveCount(0);

  expect(await deedsOf(Ana)).toEqual(["take_resource", "take_resource", "recruit"]);
  expect((await game.desk()).refusals.map(({ code }) => code)).toEqual(["full"]);
  const recruit = (await game.entries()).findLast(({ command }) => command?.do === "recruit");
  expect(recruit?.done_ms).toBeLessThan(backInReachMs + 500);
});

test("a draft confirmed in a pause or at work waits, and holds up no call", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, equip, deedsOf } = await park(server);
  await equip(Ana, { skills: ["spying"], resources: { raw: 1 } });
  const page = await openPhone(Ana, wifi.route);
  await walkOutOfReach(page, wifi);
  await act(page, person("Dani"), "Spying");
  await act(page, "Star", "Take it");
  await Ana.do({ do: "build", city: "west", building: "walls" });
  await game.do({ do: "pause" });
  wifi.restore();

  const draft = region(page, "Draft: Use Spying on Dani");
  await expect(draft).toBeVisible();
  await tap(page, "Referee", "Call the referee");
  await expect(page.getByText("The referee has your call.")).toBeVisible();
  await press(button(draft, "Confirm"));
  await expect(waiting(page)).toContainText(/2 acts wait.*The game is paused/);
  await game.do({ do: "resume" });
  await expect(waiting(page)).toContainText(/2 acts wait.*Not while at work/);
  await act(page, "Abandon", "Abandon the work");

  await expect(outcomes(page)).toHaveText(["Done: Use Spying on Dani", "Done: Take a star"]);
  expect(await deedsOf(Ana)).toEqual(["build", "abandon", "use", "take_star"]);
  expect((await game.desk()).refusals).toEqual([]);
});

test("a purchase whose reply is lost is made once, and a late copy of a refused act is never accepted unseen", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, equip, deedsOf } = await park(server);
  await equip(Ana, { resources: { raw: 2 } });
  const page = await openPhone(Ana, wifi.route);
  await tap(page, "West City");
  wifi.dropsAnswers = true;
  await tap(page, "Pikeman");
  await expect.poll(() => deedsOf(Ana)).toEqual(["recruit"]);
  wifi.cut();
  await expect(waiting(page)).toContainText("Recruit Pikeman");
  wifi.restore();
  wifi.hangsSockets = true;
  await page.reload();
  await expect(outcomes(page)).toHaveText(["Done: Recruit Pikeman in West City"]);
  const storedActs = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(".outbox.")));
  const stale = await storedActs();
  expect(stale).toHaveLength(1);
  await putAway(page);
  // A slow tab writes it back.
  await page.evaluate((acts) => {
    for (const [key, act] of acts) localStorage.setItem(key, act);
    dispatchEvent(new Event("storage"));
  }, stale);
  await expect.poll(storedActs).toEqual([]);

  // The first copy is held up, the second is refused, and then the first arrives at a mine that has been refilled.
  const refill = (stock: number) => game.do({ do: "refill_mine", mine: 1, stock, reason: "Counted" });
  await refill(0);
  let copies = 0;
  let first = { do: "take_resource", mine: 1 } as const;
  await page.route("**/commands", async (route) => {
    if (++copies === 1) first = route.request().postDataJSON();
    else if (copies > 2) await route.continue();
    else {
      const refusal = await Ana.send(route.request().postDataJSON());
      await refill(5);
      await Ana.do(first);
      await route.fulfill({ status: 409, json: refusal });
    }
  });
  await tap(page, "Take a resource", "Mine 1");
  await expect(page.getByText(/You have a resource from mine 1|Done: Take a resource/)).toBeVisible();
  await expect(page.getByText("Not done")).toBeHidden();
  expect((await game.desk()).refusals.map(({ code }) => code)).toEqual(["exhausted"]);
  expect(await deedsOf(Ana)).toEqual(["recruit", "take_resource"]);
});

test("a code typed out of reach stays with its act, and serves the next one in that city", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, equip, deedsOf } = await park(server, { presence: true });
  const { props } = await game.client.call("POST /api/games/{game}/codes", {
    path: { game: game.game },
    body: { badges: 4 },
  });
  await equip(Ana, { resources: { raw: 2 } });
  const page = await openPhone(Ana, wifi.route);
  async function type(code = "") {
    await sheet(page).getByLabel("Code").fill(code);
    await act(page, "Continue");
  }
  await walkOutOfReach(page, wifi);
  await tap(page, "Star");
  await type(props["star:1"]);
  await tap(page, "Artifact");
  await type("AAAAAA");
  await tap(page, "West City", "Pikeman");
  await type(props["city:west"]);
  await act(page, "West City", "Entrench");
  wifi.restore();

  await expect(outcomes(page)).toHaveCount(4);
  await expect(outcomes(page).first()).toContainText("That code is not right. Put the artifact back");
  expect(await deedsOf(Ana)).toEqual(["take_star", "recruit", "entrench"]);
});

test("no act vanishes with a returned loan, the game's end, a fresh start or a sign-out", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, Bea, Carlos, Dani } = await park(server);
  await game.do({ do: "lend", hero: Bea.hero, to: Ana.hero });
  const ana = await openPhone(Ana, wifi.route);
  const [carlos, dani] = [await openPhone(Carlos, wifi.route), await openPhone(Dani, wifi.route)];
  await tap(ana, "Bea");
  await expect(ana.getByRole("heading", { level: 1 })).toHaveText("Bea");
  await walkOutOfReach(dani, wifi);
  // The banner moves the buttons as it comes.
  await expect(noSignal(ana)).toBeVisible();
  for (const page of [ana, dani]) await act(page, "Star", "Take it");
  await game.do(
    { do: "lend", hero: Bea.hero, to: null },
    { do: "sign_out", hero: Dani.hero, reason: "Gone home" },
  );
  wifi.restore();
  await expect(outcomes(ana)).toHaveText([
    /^Not done: Bea: Take a star\. That hero is no longer lent.*Put the star/,
  ]);
  await expect(outcomes(dani)).toHaveText([
    /^Not done: Take a star\. This phone no longer plays.*Put the star/,
  ]);
  await putAway(ana);

  await expect(noSignal(carlos)).toBeHidden();
  await walkOutOfReach(ana, wifi);
  await expect(noSignal(carlos)).toBeVisible();
  for (const page of [ana, carlos]) await act(page, "Artifact", "Take it");
  await carlos.goto("about:blank");
  await game.do({ do: "end" });
  wifi.restore();
  await expect(outcomes(ana)).toHaveText([/Take an artifact\. The game is over\. Put the artifact back/]);
  await game.client.call("POST /api/games/{game}/afresh", { path: { game: game.game }, body: {} as never });
  await carlos.goto("/");
  await expect(sheet(carlos)).toContainText(
    "Take an artifact. The game was started afresh. Put the artifact back",
  );
  await expect(sheet(ana)).toContainText("Take an artifact. The game is over.");
});

test("a phone that missed the start or a battle's end plays on, and a fight on the card replaces its shout", async ({
  server,
  wifi,
  openPhone,
}) => {
  const rules = { field_fights: true, table_dice: true, presence: true };
  const game = await Game.create(server, { rules });
  const { Ana, Carlos } = await game.seat({ Ana: "good", Carlos: "evil" });
  for (const { hero } of [Ana, Carlos]) {
    await game.do({ do: "correct_hero", hero, skills: ["logistics", "armament"], reason: "Picked" });
  }
  const { props } = await game.client.call("POST /api/games/{game}/codes", {
    path: { game: game.game },
    body: { badges: 2 },
  });
  const page = await openPhone(Ana, wifi.route);
  await expect(page.getByText("wait for the start")).toBeVisible();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain("renewed.");
  wifi.cut();
  await game.do({ do: "start" });
  await tap(page, "The game has started");
  await expect(button(page, "West City")).toBeVisible();
  for (const taken of [0, 1, 2]) {
    await page.goto(`/#s=${props["mine:1"]}`);
    if (taken === 0) await tap(page, "Mine 1");
    if (taken < 2) await act(page, "Take it");
  }
  await expect(sheet(page)).toContainText("No room");
  await tap(page, "Close");
  wifi.restore();
  await expect(outcomes(page)).toHaveText([/Done: Take/, /Done: Take/]);
  await putAway(page);

  for (const { hero } of [Ana, Carlos]) {
    await game.do({ do: "correct_hero", hero, army: [4, 0, 0, 0, 0], reason: "Muster" });
  }
  await tap(page, person("Carlos"));
  const shout = button(sheet(page), "Attack! After touching");
  await expect(shout).toBeEnabled();
  wifi.goSilent();
  await shout.tap();
  await expect(waiting(page)).toContainText("use the fight card");
  wifi.cut();
  await tap(page, person("Carlos"), "Attack!");
  for (let tier = 1; tier <= 5; tier++) await press(button(sheet(page), /^0$/));
  await press(button(sheet(page), "Report the win"));
  wifi.restore();
  await expect(outcomes(page)).toHaveText([/^Not done: Attack Carlos.*took its place/, /Done: Claim/]);

  await Carlos.do({ do: "attack", target: Ana.hero });
  await expect(page.getByText(/Waiting for Carlos/)).toBeVisible();
  wifi.cut();
  await shiftDate(page, 120_000);
  await page.goto("about:blank");
  await page.goto("/");
  await expect(page.getByText("Your battle went on without this phone")).toBeVisible();
  await tap(page, person("Carlos"), "Carlos attacks me");
  await expect(region(page, "Your card")).toBeVisible();
});
