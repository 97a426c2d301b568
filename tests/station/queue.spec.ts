import { button, press, region, sheet, tapsFor } from "../phone/phone";
import { expect, test } from "../support/fixtures";
import { acts, camp, grid, lastAct, openStation, pick, serve, waits } from "./station";

test("eight of sixty recruit in 16 taps, a double tap counts once, and a slip is taken back", async ({
  server,
  openDevice,
}) => {
  const { game, heroOf, start } = await camp(server, 60, { loose_resources: true });
  await start();
  const { page } = await openStation(game, openDevice, "city:west", {
    viewport: { width: 360, height: 640 },
  });
  await expect(button(grid(page), /^59 /)).toBeInViewport({ ratio: 1 });
  const queue = [59, 3, 41, 17, 1, 33, 25, 9];
  const taps = await tapsFor(page, async () => {
    for (const number of queue) {
      await serve(page, number, "Recruit");
      await expect(lastAct(page)).toContainText(new RegExp(`^${number} .*Pikeman: [1-9]`));
    }
  });
  expect(taps).toBe(16);

  await pick(page, 5);
  await expect(lastAct(page)).toContainText(`Pikeman: ${(await heroOf(9))?.army?.[0]}`);
  await button(acts(page), "Recruit").dblclick();
  await expect(lastAct(page)).toContainText(/Elena.*Pikeman: [1-9]/);
  const recruits = (await game.entries()).filter(({ command }) => command?.do === "recruit");
  expect(recruits).toHaveLength(9);
  await expect(page.getByLabel("Badge number or name")).not.toBeFocused();

  await button(lastAct(page), "Take back").tap();
  await expect(lastAct(page)).toContainText(/Rub out.*Pikeman: 0.*Give back/);
  expect((await heroOf(5))?.army).toEqual([0, 0, 0, 0, 0]);

  // Raw touches wait for nothing, not even for the guard against double taps.
  await pick(page, 7);
  const targets = [acts(page).locator(".primary"), button(grid(page), /^11 /)];
  const [large, next] = await Promise.all(targets.map((target) => target.boundingBox()));
  for (const box of [large, next, large]) await page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
  for (const number of [7, 11])
    await expect.poll(async () => (await heroOf(number))?.army?.[0]).toBeGreaterThan(0);

  await page.getByLabel("Badge number or name").fill("12");
  await expect(button(acts(page), "Besiege")).toContainText("Needs more regiments");
});

test("a fight takes 4 taps, is asked on its own station only, and outlasts a reload", async ({
  server,
  openDevice,
}) => {
  const { game, idOf, arm, heroOf, start } = await camp(server, 4);
  await start();
  await arm(1, [5, 3, 0, 0, 0]);
  await game.do({ do: "take_resource", as: idOf(2), mine: 1 });
  const { page } = await openStation(game, openDevice, null);
  const { page: home } = await openStation(game, openDevice, "city:east");

  const begun = await tapsFor(page, async () => {
    await serve(page, 1, "Attack");
    await pick(page, 2);
  });
  const question = page.getByRole("group", { name: /Ana: You won!/ });
  await expect(question).toBeVisible();
  await pick(home, 1);
  await expect(button(acts(home), "Open their fight")).toBeVisible();
  await page.reload();
  await expect(question).toBeVisible();
  expect(begun + (await tapsFor(page, () => press(button(question, "5 × Pikeman"))))).toBe(4);
  const verdict = region(page, "Verdict");
  await expect(verdict).toContainText(/Ana: Victory!.*Level: 2, Pikeman: 0/);
  await expect(verdict).toContainText(/Bruno: Defeat.*Hand 1 resource to Ana\. Fist up/);
  await button(page, "Next child").tap();

  await serve(home, 2, "Arrive");
  await expect(waits(home)).toContainText(/Bruno \d:\d\d/);
  await expect(waits(page)).toContainText("Nobody");
  const timer = (await game.view()).timers?.find(({ kind }) => kind === "respawn")?.id ?? "";
  await game.do({ do: "set_timer", timer, seconds: 0, reason: "No waiting" });
  await expect(waits(home)).toContainText("Bruno! Back in play");
  await home.reload();
  await button(waits(home), "Bruno!").tap();
  await expect(waits(home)).toContainText("Nobody");

  await arm(3, [1, 0, 0, 0, 0]);
  await serve(page, 3, "Attack");
  await pick(page, 4);
  await expect(verdict).toContainText("Carla: Victory!");
  await button(lastAct(page), "Take back").tap();
  await expect(lastAct(page)).toContainText("Level: 1, Pikeman: 1");
  expect((await heroOf(4))?.status).toBe("active");
});

test("a marshal's day: skills, a scanned badge, a gift, a move, a stop and the link's end", async ({
  server,
  openDevice,
}) => {
  const { game, idOf, heroOf, arm } = await camp(server, 4);
  const { page, id } = await openStation(game, openDevice, "mine:2");
  await serve(page, 1, "Pick 1 skill");
  await press(button(sheet(page), "Light"));
  await press(button(sheet(page), "Learn Light"));
  await expect(lastAct(page)).toContainText("Skills: Armament and Light");
  await game.do({ do: "start" });

  const path = { game: game.game };
  const { badges } = await server.referee.call("POST /api/games/{game}/codes", { path, body: { badges: 4 } });
  const scanned = await page.context().newPage();
  await scanned.goto(`/s/${badges[2]}`);
  await button(acts(scanned), "Take a resource").tap();
  await expect(lastAct(page)).toContainText("Carla · Take a resource from mine 2");
  await scanned.close();

  await arm(3, [4, 0, 0, 0, 0]);
  await serve(page, 3, "Give");
  await pick(page, 1);
  await press(button(sheet(page), "4 × Pikeman"));
  await expect(lastAct(page)).toContainText("Carla → Pikeman: 0 · Ana → Pikeman: 4");
  await serve(page, 1, "Light");
  await pick(page, 2);
  await expect(waits(page)).toContainText(/Bruno .*Frozen/);
  expect((await heroOf(2))?.status).toBe("frozen");

  await server.referee.call("PUT /api/assistants/{id}", { path: { id }, body: { post: "city:west" } });
  await expect(page.getByRole("status").filter({ hasText: "Your post: West City" })).toBeVisible();
  await button(page, "Stop").tap();
  await press(button(sheet(page), "Stop the game"));
  await page.getByRole("checkbox", { name: /Dani/ }).tap();
  await expect.poll(async () => (await game.desk()).seats[idOf(4)]?.safe).toBe(true);

  // The children are counted after the game too.
  await game.do({ do: "all_clear" }, { do: "end" });
  await press(button(page, "Stop"));
  await press(button(sheet(page), "Stop the game"));
  await expect(page.getByRole("checkbox", { name: /Dani/ })).not.toBeChecked();

  await server.referee.call("DELETE /api/assistants/{id}", { path: { id } });
  await expect(page.getByText("The referee has closed this station.")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Dani");
});

test("a referee opens a station, and a stranger is told how to get one", async ({
  server,
  openDesk,
  openDevice,
}) => {
  const { game } = await camp(server, 2);
  const stranger = await openDevice();
  await stranger.goto("/station");
  await expect(stranger.getByText("Ask the referee for a marshal's link")).toBeVisible();
  const page = await openDesk(game);
  await button(page, "Emergency stop").waitFor();
  await page.goto("/station");
  await button(page, "Open a station").click();
  await expect(button(grid(page), "1 Ana")).toBeVisible();
});
