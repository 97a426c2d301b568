import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";
import { Server } from "../support/server";
import { fixture, imported, logOf, skirmish, upload, verify } from "./logs";
import { checkAsOutsider, sha256 } from "./outsider";

const replayOf = (server: Server, game: string) =>
  server.referee.call("GET /api/games/{game}/replay", { path: { game } });

test("a game that was voided, restarted and reopened satisfies verify and an outsider", async ({
  game,
  server,
}) => {
  const { Ana } = await skirmish(game);
  const promised = (await Ana.view()).game.seed_hash;
  // Eight dice to recruit, and two for each round of the battle, since a tie is rolled again.
  const battle = (await game.entries()).find(({ command }) => command?.do === "attack");
  const rolled = 8 + (battle?.dice?.length ?? 0);
  expect(rolled).toBeGreaterThanOrEqual(10);
  expect(verify(await logOf(server, game.game)).stdout).toContain(`${rolled} not checked`);

  await server.restart();
  await game.do(
    { do: "resume" },
    { do: "rename", hero: Ana.hero, name: "Anita", reason: "Her wish" },
    { do: "end" },
  );
  const end = (await game.entries()).find(({ command }) => command?.do === "end");
  await game.do({ do: "void", entry: end?.entry ?? 0, reason: "Too soon" });
  await game.do({ do: "void", entry: battle?.entry ?? 0, reason: "No touch" });
  await Ana.do({ do: "take_resource", mine: 1 }, { do: "recruit", city: "west", tier: 1 });
  await game.do({ do: "end" });

  const log = await logOf(server, game.game);
  const lastLink = (await Ana.view()).game.last_link ?? "";
  expect(checkAsOutsider(log)).toEqual({ lastLink, dice: rolled + 4 });
  const { status, stdout } = verify(log, "--seed-hash", promised, "--last-link", lastLink.slice(0, 16));
  expect(stdout).toContain(`Last link:    ${lastLink}`);
  expect(stdout).toContain('because "No touch"');
  expect(status).toBe(0);

  const desk = await game.desk();
  const secrets = [server.key, Ana.client.token, desk.watch_key, desk.seats[Ana.hero]?.recovery_code];
  for (const secret of secrets) expect(log).not.toContain(secret);
});

test("verify exits 0, 1 or 2, and names the place", () => {
  const log = fixture("heroes-v1.jsonl");
  const lines = log.trimEnd().split("\n");
  expect(verify(`\uFEFF${lines.join("\r\n\r\n")}`).status).toBe(0);
  expect(verify(fixture("quest-v1.jsonl")).stdout).toContain(
    checkAsOutsider(fixture("quest-v1.jsonl")).lastLink,
  );

  const dropped = verify(lines.filter((_, index) => index !== 40).join("\n"));
  expect(dropped).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("line 41, entry 40: it is missing"),
  });
  expect(verify(log, "--last-link", "0123456789abcdef").status).toBe(1);
  expect(verify("name,side\nAna,good\n")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a Heraldo log"),
  });
  expect(heraldo(["verify", "no-such-file.jsonl"]).status).toBe(2);
});

test("a die that was changed, with the chain hashed again, fools neither verifier", () => {
  const [header, ...entries] = fixture("heroes-v1.jsonl")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const victim = entries.find(({ dice }) => dice?.[0].sides === 20);
  victim.dice[0].face = (victim.dice[0].face % 20) + 1;
  let link = "0".repeat(64);
  const lines = entries.map((entry) => {
    const line = JSON.stringify({ ...entry, prev: link });
    link = sha256(line);
    return line;
  });
  const forged = [JSON.stringify({ ...header, last_link: link }), ...lines].join("\n");
  expect(() => checkAsOutsider(forged)).toThrow("is not the seed's");
  expect(verify(forged)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`entry ${victim.entry}: the die`),
  });
});

test("players get the log and the replay of their own game, once it has ended", async ({ game, server }) => {
  const { Ana } = await skirmish(game);
  const stranger = await (await Game.create(server)).join("Eva");
  const statuses = (client = Ana.client) =>
    Promise.all(
      ["log", "replay", "summary"].map(
        async (route) => (await client.request("GET", `/api/games/${game.game}/${route}`)).status,
      ),
    );
  expect(await statuses()).toEqual([403, 403, 403]);
  expect(await statuses(server.referee)).toEqual([200, 200, 200]);
  await game.do({ do: "end" });
  expect(await statuses()).toEqual([200, 200, 200]);
  expect((await replayOf(server, game.game)).summary.phase).toBe("ended");
  expect(await statuses(stranger.client)).toEqual([403, 403, 403]);
  expect(await statuses(server.client())).toEqual([401, 401, 401]);
  expect((await Ana.client.request("POST", "/api/import", "{}")).status).toBe(403);

  await game.do({ do: "rewind", time_ms: 0, reason: "Again" });
  expect(await statuses()).toEqual([403, 403, 403]);
});

test("another server imports a log, with its plan, and shows the same replay", async ({ game, server }) => {
  await skirmish(game);
  const site = {
    outline: [
      [0, 0],
      [200, 0],
      [200, 120],
      [0, 120],
    ],
    terrain: [],
    wifi: [],
    cities: {},
  };
  await server.referee.call("POST /api/games/{game}/field", {
    path: { game: game.game },
    body: { site, seed: 1 },
  });
  await game.do({ do: "end" });
  const log = await logOf(server, game.game);
  const replay = await replayOf(server, game.game);
  expect(Object.keys(replay.attachments)).toEqual(["field"]);
  const rolled = (await game.entries()).flatMap(({ dice }) => dice ?? []);
  expect(rolled.length).toBeGreaterThanOrEqual(10);
  expect(checkAsOutsider(log).dice).toBe(rolled.length);

  const other = await Server.start();
  try {
    const copy = await imported(other, log.replaceAll("\n", "\r\n"));
    await other.restart();
    expect(await replayOf(other, copy)).toEqual(replay);
    expect(await logOf(other, copy)).toBe(log);
    expect(await new Game(other, copy, "").send({ do: "rewind", time_ms: 0, reason: "x" })).toMatchObject({
      code: "ended",
    });
  } finally {
    await other.dispose();
  }
});

test("a damaged log is refused with its line, and imports nothing", async ({ server }) => {
  const lines = fixture("heroes-v1.jsonl").split("\n");
  lines[30] = lines[30]?.replace('"time_ms":', '"time_ms":1') ?? "";
  const { status, json } = await upload(server, lines.join("\n"));
  expect(status).toBe(400);
  expect(json).toMatchObject({ message: expect.stringContaining("line 31, entry 30") });
  expect((await upload(server, "")).status).toBe(400);
  expect((await server.referee.call("GET /api/games")).games).toEqual([]);
});

test("names can be replaced on export, and the log still verifies", async ({ game, server }) => {
  const { Ana } = await skirmish(game);
  const hidden = await logOf(server, game.game, "?names=hidden");
  expect(hidden).not.toMatch(/"Ana"|"Bea"/);
  expect(verify(hidden).status).toBe(0);

  const path = `/api/games/${game.game}/log`;
  const { text } = await server.referee.request("POST", path, { players: { [Ana.hero]: "Zoe" } });
  expect(text).toContain('"name":"Zoe"');
  expect(checkAsOutsider(text).lastLink).toBe(checkAsOutsider(hidden).lastLink);
  expect((await server.referee.request("POST", path, { players: { nobody: "Zoe" } })).status).toBe(400);
  expect(await logOf(server, game.game)).toContain('"name":"Ana"');

  await game.do({ do: "refill_mine", mine: 1, stock: 3, reason: "BEA never reached the mine" });
  const told = await logOf(server, game.game, "?names=hidden");
  expect(told).not.toContain("BEA");
  expect(verify(told).status).toBe(0);
});
