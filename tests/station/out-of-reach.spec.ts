import { test as base, expect } from "../phone/park";
import { button, noSignal, sheet, toast } from "../phone/phone";
import { type Pair, withPair } from "../spare/pair";
import { Actor } from "../support/game";
import { acts, camp, lastAct, openStation, serve, waits } from "./station";

const test = base.extend<{ pair: Pair }>({ pair: withPair });

test("out of reach a station opens from the cache, and loses and doubles nothing", async ({
  server,
  openDevice,
  wifi,
}) => {
  const { game, idOf, heroOf, arm, start } = await camp(server, 10);
  await start();
  await arm(1, [2, 0, 0, 0, 0]);
  const path = { game: game.game };
  const { badges } = await server.referee.call("POST /api/games/{game}/codes", {
    path,
    body: { badges: 10 },
  });
  const { page: first } = await openStation(game, openDevice, "city:west", wifi.route);
  await first.waitForFunction(() => localStorage.getItem("heraldo.v1.renewed./station"));
  wifi.cut();
  await expect(noSignal(first)).toBeVisible();

  // Meanwhile, at a mine. Elena gets nothing, and Ana sets to work.
  for (const number of [1, 3, 7]) await game.do({ do: "take_resource", as: idOf(number), mine: 1 });
  await game.do({ do: "build", as: idOf(1), city: "west", building: "walls" });
  await serve(first, 1, "Attack");
  await expect(toast(first)).toContainText("need a signal");
  for (const number of [1, 5, 3, 9]) await serve(first, number, "Recruit");
  await button(lastAct(first), "Take back").tap();
  await expect(lastAct(first)).toContainText("Taken back.");

  const page = await first.context().newPage();
  await first.close();
  await page.goto(`/#s=${badges[6]}`);
  await expect(noSignal(page)).toBeVisible();
  await button(acts(page), "Recruit").tap();
  await expect(waits(page)).toContainText("4 acts wait");

  wifi.restore();
  await expect(lastAct(page)).toContainText(/Gala.*Pikeman: [1-9]/);
  await button(waits(page), /Not done/).tap();
  await expect(sheet(page)).toContainText(/Not done: Elena: Recruit.*Needs a resource\. Give back/);
  await expect(sheet(page)).toContainText(`Write on the card: Pikeman: ${(await heroOf(3))?.army?.[0]}`);
  await expect(sheet(page)).toContainText(/Waiting: Ana: Recruit.*Not while at work/);
  const recruits = (await game.entries()).filter(({ command }) => command?.do === "recruit");
  expect(recruits.map(({ hero }) => hero)).toEqual([idOf(3), idOf(7)]);
});

test("a station follows the spare to its address, with the act that waits and the one that its copy lacks", async ({
  server,
  pair,
  openDevice,
}) => {
  const { game, idOf, start } = await camp(server, 8, { loose_resources: true });
  await start();

  await pair.follow();
  const { page } = await openStation(game, openDevice, "city:west");
  await page.waitForFunction(() => localStorage.getItem("heraldo.v1.login.station")?.includes('"spare":"'));
  await serve(page, 3, "Recruit");
  await expect(lastAct(page)).toContainText(/Carla.*Pikeman: [1-9]/);
  await pair.copied();
  pair.link.cut();
  await serve(page, 5, "Recruit");
  await expect(lastAct(page)).toContainText(/Elena.*Pikeman: [1-9]/);
  await serve(page, 7, "Recruit");
  await expect(lastAct(page)).toContainText(/Gala.*Pikeman: [1-9]/);
  await button(lastAct(page), "Take back").tap();
  await expect(lastAct(page)).toContainText("Taken back.");
  await server.kill();
  await serve(page, 1, "Recruit");
  await pair.takeOver();
  await page.waitForURL(`http://*:${pair.spare.port}/station`);
  await page.waitForFunction(() =>
    localStorage.getItem("heraldo.v1.station.accepted")?.includes('"takeovers":1'),
  );
  const referee = new Actor(pair.referee, game.game);
  await referee.do({ do: "resume" });
  await button(waits(page), "Elena, Ana Done").tap();
  await expect(sheet(page)).toContainText(/Write on the card: Pikeman: [1-9]/);
  const { heroes } = await referee.view();
  const armed = [1, 3, 5, 7].map((number) => Boolean(heroes[idOf(number)]?.army?.[0]));
  expect(armed).toEqual([true, true, true, false]);
});
