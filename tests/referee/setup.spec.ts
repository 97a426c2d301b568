import { expect, LAPTOP, test } from "../support/fixtures";
import { Game } from "../support/game";
import {
  button,
  confirm,
  createGame,
  dealSides,
  dialog,
  panel,
  playerRow,
  startGame,
  step,
  tab,
} from "./desk";
import { runningGame, scan } from "./table";

test("the guided set-up leads from an empty server to a game that pauses, resumes and ends", async ({
  server,
  openDesk,
}) => {
  const page = await openDesk();
  const id = await createGame(page, "Sábado <b>&");
  const code = (await server.referee.call("GET /api/games")).games[0]?.join_code ?? "";
  const game = new Game(server, id, code);
  await expect(page.getByRole("button", { name: "By the book" })).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: "Balanced" }).click();
  await expect(page.getByLabel("Time limit")).toHaveValue("120");
  await page.getByRole("button", { name: "Quick game" }).click();
  await expect(page.getByLabel("Loose resources")).toBeChecked();

  await button(page, "Next: Props").click();
  await page.getByLabel("Players you expect").fill("16");
  await button(page, "5, by the book").click();
  const balls = page.getByRole("listitem").filter({ hasText: "Balls in all" });
  await expect(balls).toHaveText("Balls in all 640");
  await button(page, "1").click();
  await expect(balls).toHaveText("Balls in all 128");

  await button(page, "Next: Print").click();
  await page.getByLabel("Meeting point").fill("The fountain");
  await expect(page.getByRole("link", { name: "Open the print kit" })).toHaveAttribute(
    "href",
    `/print?game=${id}`,
  );

  await button(page, "Next: Join").click();
  const { url } = await server.referee.call("GET /api/server");
  expect(await scan(page.getByRole("img", { name: "QR code to join" }))).toBe(`${url}/#j=${code}`);
  const ana = await game.join("Ana");
  const inigo = await game.join("Íñigo <i>");
  await ana.do({ do: "check_in", sound: true, transport: "socket", delay_ms: 12 });
  await inigo.do({ do: "check_in", sound: false, transport: "http", delay_ms: 900 });
  await expect(playerRow(page, "Ana")).toContainText("Phone ready");
  await expect(playerRow(page, "Íñigo <i>")).toContainText(
    "No sound · Fallback connection · Slow connection (900 ms)",
  );

  await expect(page.getByLabel("Latecomers wait for my approval")).toBeChecked();
  await dealSides(page, { Ana: "evil", "Íñigo <i>": "good" });
  await startGame(page);
  expect(await game.view()).toMatchObject({
    phase: "running",
    rules: { time_limit: 3600, confirm_victory: true, seconds: { question: 45 } },
    props: { mines: 8, mine_stock: 16 },
    heroes: { [ana.hero]: { side: "evil" }, [inigo.hero]: { side: "good" } },
    cities: { west: { owner: "good" } },
  });
  expect((await game.desk()).details.meeting_point).toBe("The fountain");

  await button(page, "Pause").click();
  await button(page, "Resume").click();
  await tab(page, "Game");
  await button(page, "End the game").click();
  await expect(dialog(page)).toContainText("It would be a draw.");
  await ana.do({ do: "take_star" });
  await expect(dialog(page)).toContainText(/Evil would win.*the sum of levels decides: Good 1, Evil 2/);
  await inigo.do({ do: "take_star" });
  await confirm(page, "End the game");
  await expect(panel(page, "Victory")).toContainText(
    /A draw.*The referee ended the game.*as many levels: Good 2, Evil 2/,
  );
  await expect(panel(page, "Journal")).toContainText(/ends in a draw.*goes on.*is paused.*begins/);
});

test("the deal is a proposal until it is confirmed, and honours given sides and groups", async ({
  game,
  openDesk,
}) => {
  await game.do(
    { do: "add_hero", name: "Mother", side: "evil", group: "family" },
    { do: "add_hero", name: "Child", group: "family" },
    { do: "add_hero", name: "Ana" },
  );
  const page = await openDesk(game);
  await step(page, "Deal");
  await expect(panel(page, "Evil").getByRole("button")).toHaveText(["Mother", "Child"]);
  await game.join("Bea");
  await expect(panel(page, "Good").getByRole("button")).toHaveText(["Ana", "Bea"]);
  expect(Object.values((await game.view()).heroes).map(({ side }) => side)).toEqual([null, null, null, null]);
  await expect(page.getByText("Not joined yet: 3.")).toBeVisible();
  await expect(button(page, "Next: Start")).toBeHidden();
  await step(page, "Start");
  await button(page, "Start the game").click();
  await expect(page.getByRole("alert")).toHaveText("The sides have not been dealt");

  await step(page, "Deal");
  const team = (side: string) => panel(page, side).getByRole("button");
  await button(panel(page, "Good"), "Ana").click();
  await expect(page.getByText("The sides are uneven: 1 against 3.")).toBeVisible();
  const carlos = await game.join("Carlos");
  await expect(team("Good")).toHaveText(["Bea", "Carlos"]);
  await game.do({ do: "remove", hero: carlos.hero, reason: "Went home" });
  await page.reload();
  await step(page, "Deal");
  await expect(team("Evil")).toHaveText(["Mother", "Child", "Ana"]);
  await expect(team("Good")).toHaveText(["Bea"]);
  await button(page, "Deal these sides").click();
  await expect(panel(page, "Evil")).toContainText("Ana");
  await expect(button(page, "Deal again")).toBeVisible();
});

test.describe("inside a container", () => {
  test.use({ serverOptions: { publicUrl: null, env: { HERALDO_IN_CONTAINER: "1" } } });

  test("nothing is shown or printed until the address is given", async ({ server, game, openDevice }) => {
    await game.seat({ Ana: "good", Carlos: "evil" });
    const page = await openDevice({ ...LAPTOP, baseURL: server.url });
    await page.goto(`/referee?game=${game.game}#key=${server.key}`);
    await step(page, "Join");
    await expect(page.getByText("cannot tell at which address")).toBeVisible();
    await expect(page.getByRole("img", { name: "QR code to join" })).toBeHidden();
    await tab(page, "Game");
    const screen = page.getByRole("link", { name: "Public screen" });
    await expect(screen).not.toHaveAttribute("href", /join=/);
    await expect(page.getByRole("link", { name: "Open the print kit" })).toBeHidden();

    await page.goto(`/print?game=${game.game}`);
    await page.getByLabel("Address for phones").fill("localhost");
    await expect(button(page, "Use this address")).toBeDisabled();
    await expect(page.getByRole("article")).toHaveCount(0);
    await page.getByLabel("Address for phones").fill("park.test");
    await button(page, "Use this address").click();
    const address = `http://park.test:${server.port}`;
    await expect(page.getByRole("article").first()).toContainText(address);

    await game.do({ do: "set_details", printed_url: "http://old.test" });
    await page.getByRole("link", { name: "Back to the desk" }).click();
    await expect(page.getByRole("alert")).toContainText("The printed codes lead to http://old.test");
    await tab(page, "Game");
    await page.goto((await screen.getAttribute("href")) ?? "");
    expect(await scan(page.getByRole("img", { name: "Scan to join" }))).toBe(
      `${address}/#j=${game.joinCode}`,
    );
  });
});

test("starting afresh takes every desk and screen along, and leaves the old game to be read or deleted", async ({
  server,
  openDesk,
  openDevice,
}) => {
  const { game, Ana } = await runningGame(server);
  await Ana.do({ do: "take_star" });
  await game.client.call("POST /api/games/{game}/bots", { path: { game: game.game }, body: { count: 1 } });
  const [page, other, screen] = await Promise.all([openDesk(game), openDesk(game), openDevice()]);
  const oldScreen = `/screen?game=${game.game}&watch=${(await game.desk()).watch_key}`;
  await screen.goto(oldScreen);
  await expect(screen.getByText("The war is on")).toBeVisible();
  await expect(button(other, "Pause")).toBeVisible();
  await other.goto("about:blank");

  await tab(page, "Game");
  await button(page, "Start afresh").click();
  await confirm(page, "Start afresh");
  await expect(page.locator(".spoken-code")).toHaveText(game.joinCode);
  await expect(panel(page, "Players").getByRole("listitem")).toHaveCount(5);
  const fresh = (await Ana.client.call("GET /api/me")).game;
  expect(fresh).not.toBe(game.game);
  expect(page.url()).toContain(fresh);
  await expect(screen.getByText("The heroes gather")).toBeVisible();
  await screen.goto(oldScreen);
  await expect(screen).toHaveURL(new RegExp(fresh));
  await other.goBack();
  await expect(other).toHaveURL(new RegExp(fresh));

  await step(page, "Start");
  await page.reload();
  await expect(page.getByText(/Added bots will play: \S+ \(bot\)\./)).toBeVisible();
  await button(other, "Emergency stop").click();
  await expect(screen.getByText("The game is stopped")).toBeVisible();
  await expect(panel(page, "Roll call")).toContainText("0 of 4 are safe");
  await expect(button(page, "Start the game")).toBeHidden();

  await button(page, "All games").click();
  const games = panel(page, "Games").getByRole("listitem");
  await expect(games).toHaveCount(2);
  await games.getByRole("button", { name: "Started afresh" }).click();
  await page.reload();
  await expect(panel(page, "This game was started afresh")).toBeVisible();
  await expect(panel(page, "Journal")).toContainText("Ana finds a star");
  await expect(page.getByRole("main").getByRole("button")).toHaveText(["Go to the new game"]);
  await expect(page.getByRole("banner").getByRole("button")).toHaveCount(1);

  await button(page, "All games").click();
  await games.first().getByRole("button", { name: "Delete" }).click();
  await expect(dialog(page)).toContainText("The logins, the private notes and the join code go back");
  await button(dialog(page), "Cancel").click();
  await games.last().getByRole("button", { name: "Delete" }).click();
  await expect(dialog(page)).toContainText(/its players' names.*the new game, which is not touched/);
  await confirm(page, "Delete for good");
  await expect(games).toHaveCount(1);
  expect((await server.referee.call("GET /api/games")).games.map((each) => each.game)).toEqual([fresh]);

  await button(other, "All clear").click();
  await confirm(other, "All clear");
  const { game: mistake } = await server.referee.call("POST /api/games/{game}/afresh", {
    path: { game: fresh },
  });
  await expect(other).toHaveURL(new RegExp(mistake));
  await expect(other.getByRole("banner")).toContainText("Setting up");
  await server.referee.call("DELETE /api/games/{game}", { path: { game: mistake } });
  await expect(other).toHaveURL(new RegExp(fresh));
  await button(other, "Emergency stop").click();
  await expect(panel(other, "Roll call")).toBeVisible();
});
