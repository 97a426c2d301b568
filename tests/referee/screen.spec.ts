import { expect, test } from "../support/fixtures";
import { button, panel, step, tab } from "./desk";
import { flawsOf, runningGame, scan } from "./table";

test("the public screen follows the game and gets no secret, even in the referee's browser", async ({
  server,
  openDesk,
}) => {
  const { game, arm, Ana, Carlos } = await runningGame(server);
  await arm(Ana.hero, [987, 1, 1, 1, 0]);
  const page = await openDesk(game);
  await tab(page, "Game");
  const link = await page.getByRole("link", { name: "Public screen" }).getAttribute("href");
  const frames: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
  await page.goto(link ?? "");
  await expect(panel(page, "Good").getByRole("listitem")).toHaveText(["Ana", "Bea"]);

  await Ana.do(
    { do: "siege", city: "middle" },
    { do: "attack", target: Carlos.hero },
    { do: "choose", tier: 4 },
  );
  await game.do(
    { do: "announce", text: "For Evil alone", side: "evil" },
    { do: "announce", text: "Water break" },
  );
  await expect(page.getByRole("status")).toHaveText("Water break");
  await expect(page.getByRole("listitem").filter({ hasText: "Middle City" })).toContainText("Good");
  await expect(panel(page, "Evil")).toContainText("Carlos: Defeated");
  expect(frames.join()).toContain("Water break");
  expect(frames.join()).not.toMatch(/"army"|"store"|For Evil alone/);
  expect(await flawsOf(page)).toEqual([]);

  await game.do({ do: "stop_all", meeting_point: "The fountain" });
  await expect(page.getByRole("alert")).toHaveText("Everyone, go to The fountain");
  await game.do({ do: "announce", text: "Keep the gate clear" });
  await expect(page.getByRole("status")).toHaveText("Keep the gate clear");
  await game.do({ do: "all_clear" }, { do: "end" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Good wins!");
  await expect(page.getByText("The side with more cities wins: Good 2, Evil 1.")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Water break");
});

for (const heroes of [24, 60, 200]) {
  test(`${heroes} heroes fit on a projector, before the deal and after it`, async ({ game, openDevice }) => {
    for (let number = 1; number <= heroes; number++) await game.join(`Guillermina ${number}`);
    const page = await openDevice({ viewport: { width: 1280, height: 720 } });
    await page.goto(`/screen?game=${game.game}&watch=${(await game.desk()).watch_key}&join=${game.joinCode}`);
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    await expect(page.locator(".rosters li")).toHaveCount(heroes);
    expect(await height()).toBe(720);
    await game.do({ do: "deal" }, { do: "start" }, { do: "announce", text: "Lunch at two" });
    await expect(page.getByText("Lunch at two")).toBeInViewport();
    const hidden = await page.locator(".rosters").evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(hidden).toBe(0);
    expect(await height()).toBe(720);
  });
}

test("in the lobby the public screen shows the way in, and a wrong key shows nothing", async ({
  server,
  game,
  openDevice,
}) => {
  await game.join("Ana");
  const page = await openDevice();
  await page.goto(`/screen?game=${game.game}&watch=${(await game.desk()).watch_key}&join=${game.joinCode}`);
  await expect(page.getByRole("listitem")).toHaveText("Ana");
  expect(await scan(page.getByRole("img", { name: "Scan to join" }))).toBe(
    `${server.site}/#j=${game.joinCode}`,
  );
  await page.goto(`/screen?game=${game.game}&watch=wrong`);
  await expect(page.getByRole("status")).toContainText("Open this screen from");
});

for (const [device, options] of Object.entries({
  "a laptop by day": {},
  "a narrow phone at dusk": { viewport: { width: 320, height: 640 }, colorScheme: "dark" as const },
})) {
  test(`the desk is accessible and fits ${device}`, async ({ game, openDesk }) => {
    await game.seat({ Ana: "good", Carlos: "evil" });
    const page = await openDesk(game, options);
    for (const [name, title] of [
      ["Rules", "House rules"],
      ["Props", "What to lay out"],
      ["Join", "Players"],
    ] as const) {
      await step(page, name);
      await expect(panel(page, title)).toBeVisible();
      expect(await flawsOf(page), name).toEqual([]);
    }
    await game.do({ do: "start" });
    await expect(button(page, "Pause")).toBeVisible();
    expect(await flawsOf(page), "Table").toEqual([]);
    await tab(page, "Game");
    expect(await flawsOf(page), "Game").toEqual([]);
  });
}
