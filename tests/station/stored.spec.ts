import { copyFileSync, readFileSync } from "node:fs";
import { databaseOf } from "../server/machine";
import { expect, PHONE, test } from "../support/fixtures";
import { Game } from "../support/game";
import { holding } from "../support/storage";
import { lastAct, waits } from "./station";

// The station of a marshal in that database, as it was when it had lost its signal.
const database = new URL("../db/fixtures/format-2-camp.db", import.meta.url);
const storage = new URL("fixtures/storage-v1.json", import.meta.url);

test("what a station stored in format 1 goes on: its waits, and the act that was not sent", async ({
  server,
  openDevice,
}) => {
  await server.kill("SIGTERM");
  copyFileSync(database, databaseOf(server));
  await server.restart();
  const stored = JSON.parse(readFileSync(storage, "utf8"));
  const game = new Game(server, stored["heraldo.v1.login.station"].game, "");
  const page = await openDevice({ ...PHONE, ...holding(storage, server) });
  // It has no cookie, and the station is turned away before its link has got it one.
  await page.route("**/api/login", async (route) => {
    await page.waitForFunction(() => !localStorage.getItem("heraldo.v1.station.view"));
    await route.continue();
  });
  await page.goto(`/station#key=${stored["heraldo.v1.station.key"]}`);
  await expect(waits(page)).toContainText(/1 act waits.*Brandt, Ana 14:\d\d\s*Building Walls 1/);

  await game.do({ do: "resume" });
  await expect(lastAct(page)).toContainText(/Teo.*Pikeman: [1-9]/);
  const acts = (await game.entries()).filter(({ by }) => by?.startsWith("marshal"));
  expect(acts.map(({ command }) => command?.do)).toEqual(["build", "recruit", "recruit"]);
});
