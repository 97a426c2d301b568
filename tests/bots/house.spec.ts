import { addBots, createQuest, runningQuest, smallPack } from "../quest/table";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";

const often = { intervals: [100] };

async function commandsOfPlayers(game: Game<unknown>) {
  return (await game.entries()).filter(({ hero, command }) => hero && command?.do !== "join");
}

/** Two who are asked at once may both answer, and then the second is rightly told that it is `stale`. */
async function illegalTries(game: Game<unknown>) {
  return (await game.desk()).refusals.filter(({ code }) => code !== "stale");
}

test("bots send ordinary commands, and play on after a crash", async ({ server }) => {
  // With no pause between their moves, the game could be over before the crash.
  const game = await createQuest(server, { seconds: { bot: 1 } });
  expect((await addBots(game, 3)).status).toBe(200);
  await game.do({ do: "start" });
  const played = async () => (await commandsOfPlayers(game)).length;
  await expect.poll(played, often).toBeGreaterThan(2);

  await server.restart();
  const before = await played();
  expect((await game.view()).phase).toBe("paused");
  await game.do({ do: "resume" });
  await expect.poll(played, often).toBeGreaterThan(before + 2);
  for (const { by, hero } of await commandsOfPlayers(game)) expect(by).toBe(hero);
  expect(await illegalTries(game)).toEqual([]);
});

test("bots are added all or none, and only by an official", async ({ server }) => {
  const game = await createQuest(server);
  const ana = await game.join("Ana");
  expect((await ana.client.request("POST", `/api/games/${game.game}/bots`, { count: 1 })).status).toBe(403);
  expect((await addBots(game, 0)).status).toBe(400);
  expect(await addBots(game, 4)).toMatchObject({ status: 409, json: { code: "full" } });
  expect(Object.keys((await game.desk()).seats)).toEqual([ana.hero]);
});

test("a person takes over a bot's seat by claiming it", async ({ server }) => {
  const game = await createQuest(server);
  await addBots(game, 1);
  const [claim = ""] = Object.keys((await game.desk()).seats);
  expect((await game.desk()).seats[claim]?.bot).toBe(true);
  await server.client().call("POST /api/join", { body: { code: game.joinCode, claim } });
  expect((await game.desk()).seats[claim]).toMatchObject({ bot: false, claimed: true });
});

test("bots stand in for absent players, to the end of the game", async ({ server }) => {
  const { game, ana, ben } = await runningQuest(server, { pack: smallPack(), seconds: { bot: 0 } });
  for (const { hero } of [ana, ben]) {
    await game.client.call("PUT /api/games/{game}/bots", {
      path: { game: game.game },
      body: { hero, bot: true },
    });
  }
  await expect.poll(async () => (await game.view()).phase, { ...often, timeout: 60_000 }).toBe("ended");
  expect(await illegalTries(game)).toEqual([]);
});

test("bots rehearse Heroes, even where players must scan the props", async ({ server }) => {
  const game = await Game.create(server, { rules: { presence: true, bot_speed: 20 } });
  await addBots(game, 6);
  await game.do({ do: "deal" }, { do: "start" });
  const pickups = async () =>
    (await commandsOfPlayers(game)).filter(({ command }) => command?.do.startsWith("take_"));
  await expect.poll(pickups, { ...often, timeout: 60_000 }).not.toEqual([]);
  expect((await game.desk()).refusals.map(({ code }) => code)).not.toContain("needs_code");
});
