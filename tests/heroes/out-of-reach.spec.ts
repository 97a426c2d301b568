import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { addBots } from "../quest/table";
import { runningGame } from "../referee/table";
import { fixture, logOf, verify } from "../replay/logs";
import { expect, test } from "../support/fixtures";
import { Game, type Player } from "../support/game";
import { binary } from "../support/server";

const often = { intervals: [100], timeout: 60_000 };
const badgeOf = async (player: Player) => (await player.view()).me?.badge ?? "";
const entryOf = async (game: Game, verb: string) =>
  (await game.entries()).findLast(({ command }) => command?.do === verb)?.entry ?? 0;

test("a claim is seen by its two heroes alone, and follows a restart, a void and a rewind", async ({
  server,
}) => {
  const { game, Ana, Bea, Carlos, Dani } = await runningGame(server, { field_fights: true });
  const claims = async () => (await game.view()).claims;
  await Carlos.do({ do: "concede", target: Ana.hero });
  await Ana.do({ do: "claim_win", target: Carlos.hero, tier: 2, done_ms: 0 });
  expect(await claims()).toEqual([]);

  await game.do({ do: "void", entry: await entryOf(game, "concede"), reason: "Wrong tap" });
  const open = [{ hero: Ana.hero, target: Carlos.hero, tier: 2, state: "asked" }];
  await server.restart();
  for (const viewer of [game, Ana, Carlos]) expect((await viewer.view()).claims).toMatchObject(open);
  for (const viewer of [Bea, Dani]) expect((await viewer.view()).claims).toEqual([]);

  await game.do({ do: "resume" });
  const before = (await game.view()).time_ms;
  await expect.poll(async () => (await game.view()).time_ms, often).toBeGreaterThan(before);
  await Carlos.do({ do: "deny_claim", target: Ana.hero }, { do: "concede", target: Ana.hero });
  expect(await claims()).toEqual([]);
  await game.do({ do: "rewind", time_ms: before, reason: "A muddle" });
  expect(await claims()).toMatchObject(open);

  await game.do({ do: "resume" }, { do: "concede", as: Carlos.hero, target: Ana.hero }, { do: "end" });
  const { status, stdout } = verify(await logOf(server, game.game));
  expect(stdout).toMatch(
    /Field fights: 3, fought with dice that were not the server's.*\n.*Carlos lost to Ana/,
  );
  expect(status).toBe(0);
  const replay = await server.referee.call("GET /api/games/{game}/replay", { path: { game: game.game } });
  expect(replay.battles).toMatchObject([{ account: { how: "conceded", winner: Ana.hero }, odds: null }]);
});

test("a stored log with claims, badges and acts that waited is still sound", () => {
  const { status, stdout } = verify(fixture("heroes-v1-out-of-reach.jsonl"));
  expect(stdout).toContain("Field fights: 2,");
  expect(status).toBe(0);
});

test("an attack needs the target's own badge, which only its wearer sees", async ({ server }) => {
  const { game, arm, Ana, Bea, Carlos, Dani } = await runningGame(server, { badge_codes: true });
  const late = await game.join("Eva");
  const codes = await Promise.all([Ana, Bea, Carlos, Dani, late].map(badgeOf));
  const path = { game: game.game };
  const kit = await game.client.call("POST /api/games/{game}/codes", { path, body: { badges: 6 } });
  expect(kit.badges.slice(0, 5)).toEqual(codes);
  const [, , carlos = "", dani = ""] = codes;

  await arm(Bea.hero, [1, 0, 0, 0, 0]);
  await game.do({ do: "lend", hero: Bea.hero, to: Ana.hero });
  const attack = { do: "attack", as: Bea.hero, target: Carlos.hero } as const;
  for (const code of [undefined, dani, kit.badges[5], kit.props["mine:1"]]) {
    expect(await Ana.send({ ...attack, code })).toMatchObject({ code: "needs_code" });
  }
  expect(await Ana.send({ ...attack, code: "AAAAAA" })).toMatchObject({ code: "wrong_code" });
  await Ana.do({ ...attack, code: carlos.toLowerCase() });
  await arm(Ana.hero, [1, 0, 0, 0, 0]);
  await game.do({ do: "attack", as: Ana.hero, target: Dani.hero }, { do: "end" });

  const log = await logOf(server, game.game);
  expect(verify(log).status).toBe(0);
  expect((await Ana.view({ as: Bea.hero })).me?.badge).toBe(codes[1]);
  const seen = JSON.stringify([await Ana.view(), await Bea.view(), log]);
  for (const code of [carlos, dani]) expect(seen).not.toContain(code);
});

test("the server's bots and remote ones still strike at each other under both rules", async ({ server }) => {
  const seconds = { light: 1, theft_truce: 1, spying_truce: 1, respawn: 1, build: 1, study: 1, trade: 1 };
  const rules = { field_fights: true, badge_codes: true, bot_speed: 50, seconds };
  const [own, remote] = [await Game.create(server, { rules }), await Game.create(server, { rules })];
  await addBots(own, 6);
  const args = ["bots", "--url", server.url, "--code", remote.joinCode, "--count", "6"];
  const bots = promisify(execFile)(binary, args, { timeout: 100_000 });
  await expect.poll(async () => Object.keys((await remote.desk()).seats).length, often).toBe(6);
  for (const game of [own, remote]) {
    await game.do({ do: "deal" });
    for (const [hero, { side }] of Object.entries((await game.view()).heroes)) {
      await game.do({ do: "pick_skill", as: hero, skill: side === "good" ? "light" : "theft" });
    }
    await game.do({ do: "start" });
    const struck = async () =>
      (await game.entries()).some(({ command }) => command?.do === "use" && command.skill !== "shadows");
    await expect.poll(struck, often).toBe(true);
    await game.send({ do: "end" });
    expect((await game.desk()).refusals.map(({ code }) => code)).not.toContain("needs_code");
  }
  await bots;
});
