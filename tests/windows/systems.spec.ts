// Windows and Linux give the same results, and read each other's files.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { arm, get, logOf, runningGame } from "../server/park";
import { conquer, instantWork } from "../ship/conquest";
import { expect, test } from "../support/fixtures";
import { Game, Player } from "../support/game";
import { heraldo } from "../support/program";
import { binary, root, Server, type ServerOptions } from "../support/server";
import { linuxProgram } from "./wine";

async function withServer<Result>(options: ServerOptions, use: (server: Server) => Promise<Result>) {
  const server = await Server.start(options);
  return use(server).finally(() => server.dispose());
}

/** The log of two battles, without what no seed fixes: the clock, the random ids, and the hashes over them. */
async function logOfBattles(server: Server): Promise<string> {
  const { game, ana, bru, cai, dio } = await runningGame(server);
  const players = [ana, bru, cai, dio];
  for (const player of players) await arm(game, player, [5, 3, 1, 0, 0]);
  await ana.do({ do: "attack", target: bru.hero });
  await dio.do({ do: "attack", target: cai.hero });
  const unseeded = /_ms$|^(id|ref|prev)$/;
  const log = JSON.stringify(await logOf(game), (key, value) => (unseeded.test(key) ? undefined : value), 1);
  return players.reduce((text, { hero }, index) => text.replaceAll(hero, `hero ${index}`), log);
}

test("the same seed and commands give the same log", async ({ server }) => {
  const log = await logOfBattles(server);
  expect(log).toContain('"face"');
  expect(log).toBe(await withServer({ program: linuxProgram }, logOfBattles));
});

test("scenarios and seeded games of bots print the same bytes", () => {
  const folder = join(root, "tests/scenarios/skills");
  for (const args of [
    ["script", "--json", ...readdirSync(folder).map((name) => join(folder, name))],
    ["simulate", "--json", "--players", "8", "--games", "6", "--seed", "7", "--preset", "quick"],
    ["simulate", "--json", "--players", "4", "--games", "6", "--seed", "7", "--ruleset", "quest"],
  ]) {
    const { status, stdout } = heraldo(args);
    expect([status, stdout]).toEqual([0, heraldo(args, {}, linuxProgram).stdout]);
  }
});

for (const [way, first, second] of [
  ["Windows is finished on Linux", binary, linuxProgram],
  ["Linux is finished on Windows", linuxProgram, binary],
]) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern.
  test(`a game from a backup made on ${way}, and both verify its log`, async ({}, info) => {
    const [backup, data, log] = [info.outputPath("copy.db"), info.outputPath("data"), info.outputPath("log")];
    const { game, Íñigo } = await withServer({ program: first }, async (server) => {
      const game = await Game.create(server, instantWork);
      const players = await game.seat({ Íñigo: "good", Bru: "evil" });
      await game.do({ do: "start" });
      expect(heraldo(["backup", backup, "--data", server.data], {}, first).status).toBe(0);
      return { game, ...players };
    });

    expect(heraldo(["restore", backup, "--data", data], {}, second).status).toBe(0);
    await withServer({ program: second, data }, async (server) => {
      await new Game(server, game.game, game.joinCode).do({ do: "resume" });
      const hero = new Player(server.client(Íñigo.client.token), game.game, Íñigo.hero);
      await conquer(hero);
      expect(await hero.view()).toMatchObject({ winner: "good", heroes: { [hero.hero]: { name: "Íñigo" } } });
      writeFileSync(log, (await get(hero, "log")).text);
    });
    for (const program of [first, second]) expect(heraldo(["verify", log], {}, program).status).toBe(0);
  });
}
