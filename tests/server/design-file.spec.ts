import { readFileSync, writeFileSync } from "node:fs";
import { fixture, verify } from "../replay/logs";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { appointMarshal } from "../support/marshal";
import { heraldo } from "../support/program";

const pirates = JSON.parse(
  readFileSync(new URL("../heroes/fixtures/house-rules-2.json", import.meta.url), "utf8"),
);
const [kraken] = pirates.guardians;

const fileOf = ({ client, game }: Game) => client.call("GET /api/games/{game}/rules", { path: { game } });

async function afresh(game: Game): Promise<Game> {
  const made = await game.client.call("POST /api/games/{game}/afresh", { path: { game: game.game } });
  return new Game(game.server, made.game, made.join_code);
}

function saved(name: string, text: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

test("a file's events stay secret, outlast play and starting afresh, and its log verifies", async ({
  server,
}) => {
  const game = await Game.create(server, { rules: pirates });
  expect(await fileOf(game)).toMatchObject(pirates);
  const { Ana } = await game.seat({ Ana: "good", Bru: "evil" });
  const marshal = await appointMarshal(game, "Marta");
  const listeners = [await Ana.connect(), await marshal.connect()];
  await game.do({ do: "set_rules", rules: pirates }, { do: "start" });
  await game.do(
    { do: "proclaim", title: "Lunch" },
    { do: "proclaim", title: "Ghost ship", at_seconds: 900 },
    { do: "add_guardian", ...kraken, guardian: "siren" },
    { do: "add_guardian", ...kraken, guardian: "gone" },
    { do: "remove_guardian", guardian: "gone" },
  );
  for (const listener of listeners) {
    await listener.sees((view) => JSON.stringify(view).includes("Lunch"));
    expect(listener.frames.join()).toContain("Slack tide");
    expect(listener.frames.join()).not.toMatch(/Mutiny|Marejada|Ghost ship/);
  }
  for (const { client } of [Ana, marshal]) {
    expect((await client.request("GET", `/api/games/${game.game}/rules`)).status).toBe(403);
  }

  const file = await fileOf(game);
  expect(file).toMatchObject({
    events: ["Slack tide", "Marejada en el cañón", "Ghost ship", "Mutiny"].map((title) => ({ title })),
    guardians: [kraken, { guardian: "siren" }],
  });
  await game.do({ do: "end" });
  const log = await game.client.request("GET", `/api/games/${game.game}/log`);
  expect(heraldo(["verify", saved("log.jsonl", log.text)])).toMatchObject({ status: 0 });

  const again = await afresh(await afresh(game));
  expect(await fileOf(again)).toEqual(file);
  expect((await again.view()).agenda?.map(({ state }) => state)).toEqual(Array(4).fill("planned"));
});

test("a number or a view's rules keep the design, and a file replaces it", async ({ server }) => {
  const game = await Game.create(server, { rules: pirates });
  const file = await fileOf(game);
  await game.do({ do: "set_rules", rules: (await game.view()).rules });
  await game.do({ do: "set_rules", rules: { flee: true }, merge: true });
  expect(await fileOf(game)).toEqual({ ...file, flee: true });

  await game.do({ do: "set_rules", rules: { format: 2 } });
  expect(await fileOf(game)).toEqual(await fileOf(await Game.create(server)));
  const loading = (await game.entries()).at(-1)?.entry ?? 0;
  await game.do({ do: "void", entry: loading, reason: "The wrong file" });
  expect(await fileOf(game)).toEqual({ ...file, flee: true });
});

test("a faulty file is refused by place and cause, and changes nothing", async ({ server }) => {
  const game = await Game.create(server, { rules: pirates });
  const file = await fileOf(game);
  const flood = { title: "Flood", effect: { kind: "close_mine", mine: 3 }, seconds: 60 };
  const faults: [object, RegExp][] = [
    [{ events: [{ title: "Fine" }, { title: "" }] }, /events\[1\]\.title must be/],
    [{ events: [{ title: "Calm", effect: { kind: "truce" } }] }, /events\[0\]\.seconds is missing/],
    [{ props: { mines: 2 }, events: [{ title: "Fine" }, flood] }, /events\[1\]: .*mine/],
    [{ guardians: [kraken, kraken] }, /guardians\[1\]: /],
    [{ guardians: Array(13).fill(kraken) }, /guardians must be a list of 0 to 12/],
    [{ format: 3 }, /newer Heraldo/],
  ];
  for (const [rules, cause] of faults) {
    const refusal = { code: "invalid", message: expect.stringMatching(cause) };
    expect(await game.send({ do: "set_rules", rules })).toMatchObject(refusal);
    const made = await game.client.request("POST", "/api/games", { name: "Faulty", rules });
    expect(made).toMatchObject({ status: 400, text: expect.stringMatching(cause) });
    const path = saved("faulty.json", JSON.stringify(rules));
    const run = heraldo(["simulate", "--players", "4", "--games", "1", "--seed", "1", "--rules", path]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  }
  expect(await fileOf(game)).toEqual(file);

  // Or the game could not be started afresh.
  await game.do({
    do: "proclaim",
    title: "Flood",
    effect: { kind: "close_mine", mine: 3 },
    seconds: 60,
    at_seconds: 5,
  });
  const fewerMines = await game.send({ do: "set_rules", rules: { props: { mines: 2 } }, merge: true });
  expect(fewerMines).toMatchObject({ details: { obstacle: "no_mine", path: "rules.events[1]" } });
});

test("the largest design gets through every door, and cannot grow", async ({ server, game }) => {
  const event = (letters: number) => ({ title: "Storm", text: "嵐".repeat(letters), at_seconds: 60 });
  await game.do({ do: "set_rules", rules: { ...pirates, events: Array(75).fill(event(500)) } });
  await game.do({ do: "proclaim", ...event(300) });
  const room = 120_000 - Buffer.byteLength(JSON.stringify(await fileOf(game)));
  const last = event(Math.floor((room - JSON.stringify(event(0)).length - 1) / 3));
  await game.do({ do: "proclaim", ...last });
  for (const command of [
    { do: "proclaim", ...event(1) },
    { do: "add_guardian", ...kraken, guardian: "x" },
  ]) {
    expect(await game.send(command)).toMatchObject({ details: { obstacle: "design_too_large" } });
  }

  const { text } = await game.client.request("GET", `/api/games/${game.game}/rules`);
  const rules = JSON.parse(text);
  expect((await game.client.request("POST", "/api/text", text)).json).toEqual({ text });
  expect(await fileOf(await Game.create(server, { rules }))).toEqual(rules);
  await game.do({ do: "set_rules", rules });
  expect(await (await game.connect()).send({ do: "set_rules", rules })).toMatchObject({ type: "ack" });
  await game.client.call("POST /api/simulate", { body: { players: 4, games: 1, rules } });
  const path = saved("largest.json", text);
  expect(heraldo(["simulate", "--players", "4", "--games", "1", "--seed", "1", "--rules", path]).status).toBe(
    0,
  );
  const scenario = JSON.stringify({ rules, heroes: { ana: { side: "good" } }, steps: [] });
  expect(heraldo(["script", saved("scenario.json", scenario)]).status).toBe(0);
  expect(await fileOf(await afresh(game))).toEqual(rules);
});

test("a stored log with a theme, own skills, events, a guardian, a patrol and a marshal is still sound", () => {
  const { status, stdout } = verify(fixture("heroes-v1-own-game.jsonl"));
  expect(stdout).toContain("14 commands decided again, with the same events");
  expect(status).toBe(0);
});
