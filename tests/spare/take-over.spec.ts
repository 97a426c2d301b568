// The first laptop dies in mid-game, as the referee and the players live it.
import { writeFileSync } from "node:fs";
import type { QuestView } from "../../web/src/generated/protocol";
import { test as base, expect, park } from "../phone/park";
import { act, button, noSignal, outcomes, press, region, tap, tapsFor } from "../phone/phone";
import { runningQuest } from "../quest/table";
import { dialog, panel } from "../referee/desk";
import { scan } from "../referee/table";
import { conquer, instantWork } from "../ship/conquest";
import { PHONE } from "../support/fixtures";
import { Actor, Player } from "../support/game";
import { heraldo } from "../support/program";
import { type Pair, withPair } from "./pair";

const test = base.extend<{ pair: Pair }>({ pair: withPair });
const moved = /The game goes on with another laptop|La partida sigue en otro portátil/;

test("the referee takes over, the phones follow with what the copy lacks, and the game is finished", async ({
  server,
  pair,
  openDesk,
  openPhone,
  openDevice,
}, info) => {
  const { game, Ana, Bea, Carlos, Dani } = await park(server, instantWork.rules);
  await game.do({ do: "lend", hero: Dani.hero, to: Carlos.hero });
  const firstDesk = await openDesk();
  await firstDesk.getByText("Set up a spare for this laptop", { exact: true }).click();
  await button(firstDesk, "Show the key").click();
  const key = await panel(firstDesk, "A spare laptop").locator("code").nth(1).innerText();

  const desk = await pair.openSpareDesk(openDevice);
  await desk.getByText("Make this laptop a spare", { exact: true }).click();
  await desk.getByLabel("The first laptop's address").fill(pair.link.url.replace("http://", ""));
  await desk.getByLabel("The first laptop's key").fill("a guess");
  await button(desk, "Start copying").click();
  await expect(desk.getByRole("alert")).toContainText("does not accept that key");
  await desk.getByLabel("The first laptop's key").fill(`${pair.link.url}/referee#key=${key}`);
  await button(desk, "Start copying").click();
  await expect(panel(desk, "Games in the copy")).toContainText("Saturday in the park");

  const localStorage = [{ name: "heraldo.v1.language", value: '"en"' }];
  const choseEnglish = {
    locale: "es",
    storageState: { cookies: [], origins: [{ origin: server.site, localStorage }] },
  };
  const [ana, carlos] = await Promise.all([openPhone(Ana, choseEnglish), openPhone(Carlos)]);
  await act(ana, "Artifact", "Take it");
  await pair.copied();
  pair.link.cut();
  await act(ana, "Star", "Take it");
  await act(ana, "Take a resource", "Mine 1");
  await tap(carlos, "Referee", "Call the referee");
  await act(carlos, "Take a resource", "Mine 2");
  const mistake = (await game.entries()).findLast(({ hero }) => hero === Carlos.hero);
  await game.do({ do: "void", entry: mistake?.entry ?? 0, reason: "Wrong tap" });
  await expect(carlos.getByText("Wrong tap")).toBeVisible();
  await tap(carlos, "Dani");
  await act(carlos, "Take a resource", "Mine 1");
  await expect(firstDesk.getByRole("alert")).toContainText("The spare has stopped following");

  await server.kill();
  await expect(noSignal(ana)).toBeVisible();
  await tap(ana, "Take from mine 1");
  await expect(firstDesk.getByText("If this server has died")).toContainText(pair.spare.url);
  await expect(desk.getByRole("alert")).toContainText("The first laptop does not answer");
  expect(new URL(ana.url()).origin).toBe(server.site);

  const referee = new Actor(pair.referee, game.game);
  const path = { game: game.game };
  const taps = await tapsFor(desk, async () => {
    await button(desk, "Take over").click();
    await button(dialog(desk), "Take over now").click();
    await expect(desk.getByText("may be missing")).toBeVisible();
    await expect(button(panel(desk, "Phones that have arrived: 2 of 3"), "Bea")).toBeVisible();
    // A call does not wait for the game.
    await expect(panel(desk, "Inbox")).toContainText("Carlos calls you");

    const bea = await openDevice(PHONE);
    const back = `${pair.spare.site}/#back`;
    expect(await scan(desk.getByRole("img", { name: "QR code to get a hero back" }))).toBe(back);
    await bea.goto(back);
    const { seats } = await pair.referee.call("GET /api/games/{game}/desk", { path });
    await bea.getByLabel("Private code").fill(seats[Bea.hero]?.recovery_code ?? "");
    await tap(bea, "Play on this phone");
    await expect(panel(desk, "Phones that have arrived: 3 of 3")).toBeVisible();
    await referee.do({
      do: "correct_hero",
      hero: Ana.hero,
      resources: { raw: 2 },
      reason: "Her hands are full",
    });
    await button(desk, "Resume").click();
  });
  expect(taps).toBeLessThanOrEqual(5);

  await expect(region(ana, moved).getByRole("paragraph")).toHaveText([
    "Sent again: Take a star",
    /^Lost in the change: Take a resource from mine 1\. No room/,
  ]);
  // What waited in the outbox came along, and went after them.
  await expect(outcomes(ana)).toHaveText([/^Not done: Take a resource from mine 1\. No room/]);
  expect(ana.url()).toBe(`${pair.spare.url}/`);
  await expect(region(carlos, moved).getByRole("paragraph")).toHaveText([
    "Sent again: your call to the referee",
    /^Lost in the change: Take a resource from mine 2\. The referee corrected/,
    "Sent again: Dani: Take a resource from mine 1",
  ]);
  const { entries } = await pair.referee.call("GET /api/games/{game}/entries", { path });
  const taken = entries.filter(({ command }) => command?.do.startsWith("take_"));
  expect(taken.map(({ hero, command }) => `${hero} ${command?.do}`).sort()).toEqual(
    [`${Ana.hero} take_artifact`, `${Ana.hero} take_star`, `${Dani.hero} take_resource`].sort(),
  );

  await conquer(new Player(pair.spare.client(Bea.client.token), game.game, Bea.hero));
  await expect(ana.getByText("Good wins!").first()).toBeVisible();
  const log = info.outputPath("game.jsonl");
  writeFileSync(log, (await referee.client.request("GET", `/api/games/${game.game}/log`)).text);
  expect(heraldo(["verify", log]).status).toBe(0);

  await server.restart();
  await expect(firstDesk.getByRole("link", { name: "Go to the game's desk" })).toHaveAttribute(
    "href",
    `${pair.spare.url}/referee`,
  );
  // A printed code still leads to the first laptop, whose page has handed its outbox over for good.
  const { origins } = await ana.context().storageState();
  const leftThere = origins.find(({ origin }) => origin === server.site)?.localStorage ?? [];
  expect(leftThere.map(({ name }) => name).join()).toContain(".packed.");
  expect(leftThere.filter(({ name }) => name.includes(".outbox."))).toEqual([]);
  await press(region(ana, "Your acts").getByRole("button"));
  await ana.goto(server.site);
  await expect(ana).toHaveURL(`${pair.spare.url}/`);
  await expect(ana.getByText("Good wins!").first()).toBeVisible();
  await expect(outcomes(ana)).toHaveCount(0);
});

test("at the same address a phone of the quest sends its move again, once, across a reload", async ({
  server,
  pair,
  wifi,
  openPhone,
}) => {
  const { game, ana } = await runningQuest(server);
  await pair.follow();
  pair.link.cut();
  wifi.hangsSockets = true;
  const phone = await openPhone(ana, { ...wifi.route, locale: "es", reducedMotion: "reduce" });
  // The spare has left its own address.
  await phone.route("**/api/serves/*", (route) => route.abort());
  const asked = (await game.view()).table.question?.id;
  const answered = phone.waitForResponse("**/commands");
  await phone.locator(".question:enabled .destination").first().tap();
  const { id } = await (await answered).json();

  await server.kill();
  await expect(phone.locator(".strip.cut")).toBeVisible();
  await pair.takeOver();
  wifi.target = pair.spare;
  const referee = new Actor<QuestView>(pair.referee, game.game);
  expect((await referee.view()).table.question?.id).toBe(asked);

  // The move gets there, and the page is reloaded before its answer comes.
  const landed = new Promise<void>((resolve) => {
    void phone.route("**/commands", async (route) => {
      const command = route.request().postDataJSON();
      if (command.expires_ms === 0) return route.continue();
      await new Actor(pair.spare.client(ana.client.token), game.game).do(command);
      resolve();
    });
  });
  await referee.do({ do: "resume" });
  await landed;
  await phone.goto("about:blank");
  await phone.unroute("**/commands");
  await phone.goto("/quest");

  await expect(region(phone, moved).getByRole("paragraph")).toHaveText(["Enviado otra vez: mover"]);
  const { entries } = await pair.referee.call("GET /api/games/{game}/entries", { path: { game: game.game } });
  expect(entries.filter((entry) => entry.id === id)).toHaveLength(1);
});

test("a made-up move neither acts for a phone nor changes its hero", async ({ server, openPhone }) => {
  const { game, Ana, Carlos, deedsOf } = await park(server);
  const code = (await game.desk()).seats[Carlos.hero]?.recovery_code;
  const sent = [Ana, Carlos].map(({ hero }) => {
    return { id: hero, hero, command: { do: "take_star" }, takeovers: -1, untilMs: 1e6, lacking: true };
  });
  const from = "http://elsewhere.test";
  const move = JSON.stringify({ from, code, takeovers: 0, preferences: {}, stored: {}, sent, unsent: [] });
  const link = `/#${new URLSearchParams({ move })}`;

  const stranger = await openPhone();
  await stranger.goto("about:blank");
  await stranger.goto(link);
  await expect(stranger.getByLabel("Private code")).toBeEmpty();
  expect(stranger.url()).not.toContain("move");

  const ana = await openPhone(Ana);
  await ana.goto("about:blank");
  await ana.goto(link, { referer: `${from}/` });
  await tap(ana, "Stay as Ana");
  await act(ana, "Take a resource", "Mine 1");
  expect([await deedsOf(Ana), await deedsOf(Carlos)]).toEqual([["take_resource"], []]);
});

test("a page from the cache moves too, and reports an emergency stop that the copy lacks", async ({
  server,
  pair,
  openPhone,
}) => {
  const { game, Ana } = await park(server);
  await pair.follow();
  pair.link.cut();
  await game.do({ do: "stop_all", meeting_point: "The oak" });
  const first = await openPhone(Ana);
  await expect(first.getByText("The oak")).toBeVisible();
  await expect.poll(() => first.evaluate(() => Object.keys(localStorage).join())).toContain(".stop.");
  await server.kill();
  const ana = await first.context().newPage();
  await first.close();
  await ana.goto("/");
  await expect(ana.getByText("The oak")).toBeVisible();
  await pair.takeOver();

  await expect(region(ana, moved)).toContainText("Lost in the change: the emergency stop");
  const desk = () => pair.referee.call("GET /api/games/{game}/desk", { path: { game: game.game } });
  await expect.poll(desk).toMatchObject({ calls: [{ kind: "emergency", hero: Ana.hero }] });
});
