import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { keep, snap } from "./album";

test.use({ serverOptions: { command: "demo" } });

test("the referee's desk during the bots' game, and its replay", async ({ server, openDesk }) => {
  await expect.poll(() => server.output).toContain("Bots are playing");
  const [card] = (await server.referee.call("GET /api/games")).games;
  const game = new Game(server, card?.game ?? "", card?.join_code ?? "");
  const playedMs = async () => (await game.view()).time_ms;
  await expect.poll(playedMs, { timeout: 200_000, intervals: [5000] }).toBeGreaterThan(100_000);

  const page = await openDesk(game, { bypassCSP: true });
  await expect(page.getByRole("region", { name: "Journal" })).toBeVisible();
  keep("desk", await snap(page));

  const seconds = Math.floor((await game.view()).time_ms / 1000) - 3;
  await game.send({ do: "end" });
  await page.goto(
    `/replay?game=${game.game}#t=${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
  await expect(page.getByRole("slider").first()).toBeVisible();
  keep("replay", await snap(page));
});
