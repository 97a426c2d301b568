import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";

test("the server simulates as the command does, for the referee only, and refuses bad input by name", async ({
  server,
  game,
}) => {
  const rules = (await game.client.call("GET /api/rulesets")).heroes?.presets.children;
  const args = ["simulate", "--preset", "children", "--players", "12", "--games", "1", "--seed", "7"];
  const body = { players: 12, games: 1, seed: 7, rules };
  const reply = await game.client.request("POST", "/api/simulate", body);
  expect(reply.json).toEqual(JSON.parse(heraldo([...args, "--json"]).stdout));
  expect(reply.json).toMatchObject({ unfinished: 0, marshals: { wait_seconds: 30, posts: { roaming: {} } } });
  expect(heraldo(args).stdout).toMatch(/city:west +\d+ +\d +[\d.]+%/);

  for (const [mistake, cause] of [
    [{ players: 201 }, "players must be"],
    [{ players: 8, games: 1001 }, "games must be"],
    [{ players: 8, rules: { banned_skills: ["lihgt"] } }, "lihgt"],
  ] as const) {
    const { status, text } = await game.client.request("POST", "/api/simulate", mistake);
    expect([status, text]).toEqual([400, expect.stringContaining(cause)]);
  }
  const marshal = await game.client.call("POST /api/assistants", {
    body: { name: "Marta", role: "marshal" },
  });
  expect((await server.client(marshal.key).request("POST", "/api/simulate", body)).status).toBe(403);
  expect((await server.client().request("POST", "/api/simulate", body)).status).toBe(401);
});

test.describe("`heraldo demo --children`", () => {
  test.use({ serverOptions: { command: "demo", args: ["--children"] } });

  test("prints a marshal's link, and leaves children for that marshal to act for", async ({ server }) => {
    await expect
      .poll(() => server.output, { intervals: [100], timeout: 60_000 })
      .toMatch(/#key=.+\n\nThe referee/);
    const [, id = ""] = /screen\?game=(\w+)/.exec(server.output) ?? [];
    const [, key = ""] = /station#key=(\S+)/.exec(server.output) ?? [];
    const heroes = Object.entries((await new Game(server, id, "").view()).heroes);
    expect(heroes).toHaveLength(60);
    const ana = heroes.find(([, { name }]) => name === "Ana")?.[0];
    const recruit = { id: "first", as: ana, do: "recruit", city: "west", tier: 1 };
    const reply = await server.client(key).request("POST", `/api/games/${id}/commands`, recruit);
    expect(reply.json).toMatchObject({ type: "ack" });
  });
});
