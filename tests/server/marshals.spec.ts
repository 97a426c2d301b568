import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { verify } from "../replay/logs";
import { expect, test } from "../support/fixtures";
import { Actor, Game } from "../support/game";
import { appointMarshal } from "../support/marshal";
import { root } from "../support/server";
import { arm, closeCodeAfter, drain, get, logOf, post, runningGame, socketUrl } from "./park";

/** Every route under /api, from the server's own tables, so that a new one is tried too. */
function allRoutes(): string[] {
  const folder = join(root, "server/app/http/routes");
  const sources = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const found = sources.join("").matchAll(/"(GET|POST|PUT|DELETE)",\s*"(\/api\/[^"]*)"/g);
  return [...found].map(([, method, path]) => `${method} ${path}`);
}

test("every route but a few is forbidden to a marshal, also after the end", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const marta = await appointMarshal(game, "Marta");
  const open = [
    ...["lobby", "join", "recover", "whose", "login", "leave", "spare/greet"].map(
      (name) => `POST /api/${name}`,
    ),
    ...["me", "station", "serves/{game}"].map((name) => `GET /api/${name}`),
    ...["view", "ws", "map", "map/revision"].map((name) => `GET /api/games/{game}/${name}`),
    ...["commands", "scan"].map((name) => `POST /api/games/{game}/${name}`),
  ];
  const routes = allRoutes();
  expect(routes).toEqual(expect.arrayContaining([...open, "GET /api/games/{game}/field/crew.svg"]));
  await game.do({ do: "end" });
  for (const route of routes.filter((each) => !open.includes(each))) {
    const [method = "", path = ""] = route.replace("{game}", game.game).replace("{id}", marta.id).split(" ");
    expect((await marta.client.request(method, path, method === "GET" ? undefined : {})).status, route).toBe(
      403,
    );
  }
  expect((await get(marta, `view?as=${ana.hero}`)).status).toBe(403);
  expect(await closeCodeAfter(`${socketUrl(game)}?as=${ana.hero}`, { type: "hello", token: marta.key })).toBe(
    4403,
  );

  const { watch_key, seats } = await game.desk();
  const secrets = [
    watch_key,
    (await game.view()).game.seed,
    ...Object.values(seats).map((seat) => seat.recovery_code),
  ];
  const view = await marta.view();
  for (const secret of secrets) expect(JSON.stringify(view)).not.toContain(secret);
  expect([view.mines, view.field]).toEqual([undefined, undefined]);
});

test("a marshal acts for heroes, stops the game and marks them safe, and no more", async ({ server }) => {
  const { game, ana, bru } = await runningGame(server, { presence: true, badge_codes: true });
  const [marta, mario] = [await appointMarshal(game, "Marta"), await appointMarshal(game, "Mario")];
  const socket = await marta.connect();
  const before = await logOf(game);
  const schemas = ["heroes", "host"].map((name) =>
    readFileSync(join(root, `protocol/schemas/${name}.json`), "utf8"),
  );
  const verbs = [...schemas.join("").matchAll(/"do": \{ "const": "(\w+)"/g)].map(([, verb]) => verb);
  expect(verbs).toEqual(expect.arrayContaining(["end", "rewind", "all_clear", "correct_hero"]));
  for (const verb of [...verbs, "add_hero", "join", "create"]) {
    if (verb === "stop_all" || verb === "report_safe" || verb === "void") continue;
    expect((await post(marta, { id: "x", do: verb })).json, verb).toMatchObject({ code: "forbidden" });
  }
  const reason = "mine";
  for (const command of [
    { do: "end" },
    { do: "all_clear" },
    { do: "add_hero", name: "Twin" },
    { do: "void", entry: before.length, reason },
    { do: "rewind", time_ms: 0, reason },
    { do: "correct_hero", hero: ana.hero, level: 20, reason },
  ] as const) {
    expect(await socket.send(command), command.do).toMatchObject({ code: "forbidden" });
    expect(await socket.send({ ...command, as: ana.hero }), command.do).toMatchObject({ code: "forbidden" });
  }
  expect(await logOf(game)).toEqual(before);

  // No codes are needed, and each marshal's ids are their own.
  const take = { id: "1", do: "take_resource", mine: 1, done_ms: 1 } as const;
  await marta.do({ ...take, as: ana.hero }, { ...take, as: ana.hero });
  await mario.do({ ...take, as: bru.hero });
  expect((await logOf(game)).slice(before.length).map(({ by }) => by)).toEqual([marta.id, mario.id]);

  await arm(game, ana, [20, 10, 5, 0, 0]);
  await arm(game, bru, [1, 0, 0, 0, 0]);
  await marta.do({ do: "attack", as: ana.hero, target: bru.hero });
  await socket.sees((view) => view.hero_battle?.[ana.hero]?.question?.kind === "sacrifice");
  await marta.do({ do: "choose", as: ana.hero, tier: 2 });
  const { marshal, roll } = await marta.view();
  expect(marshal?.last_act).toMatchObject({ do: "attack", hero: ana.hero });
  await marta.do({ do: "void", entry: marshal?.last_act?.entry ?? 0, reason });
  const scan = { path: { game: game.game }, body: { code: roll?.[bru.hero]?.badge ?? "" } };
  expect(await marta.client.call("POST /api/games/{game}/scan", scan)).toEqual({ hero: bru.hero });

  await marta.do(
    { do: "stop_all" },
    ...[ana, bru].map(({ hero }) => ({ do: "report_safe", as: hero }) as const),
  );
  await mario.do({ do: "report_safe", as: bru.hero, safe: false });
  await drain(socket);
  const view = await marta.view();
  expect([view.phase, view.roll?.[ana.hero]?.safe, view.roll?.[bru.hero]?.safe]).toEqual([
    "paused",
    true,
    false,
  ]);
  expect(await socket.sees(() => true)).toEqual(view);
  const { targets, ...can } = (await bru.view()).can ?? {};
  expect(view.hero_can?.[bru.hero]).toEqual(can);

  await game.do({ do: "all_clear" }, { do: "end" });
  const log = (await get(game, "log")).text;
  expect(log).not.toContain("Marta");
  expect(verify(log).status).toBe(0);
});

test("the referee places, moves and revokes a marshal, whose post outlives the game", async ({ server }) => {
  const { game } = await runningGame(server);
  const appoint = (body: object) =>
    server.referee.request("POST", "/api/assistants", { name: "Eva", ...body });
  for (const wrong of [{ role: "referee" }, { role: "marshal", post: "star:1" }, { post: "city:west" }]) {
    expect((await appoint(wrong)).status).toBe(400);
  }
  expect((await appoint({})).json).toMatchObject({ role: "assistant" });

  const marta = await appointMarshal(game, "Marta", "city:west");
  const path = { id: marta.id };
  const socket = await marta.connect();
  await server.referee.call("PUT /api/assistants/{id}", { path, body: { post: "mine:2" } });
  await socket.sees((view) => view.marshal?.post === "mine:2");
  expect((await game.desk()).marshals).toMatchObject([
    { name: "Marta", post: "mine:2", here: true, online: true },
  ]);

  const fresh = await server.referee.call("POST /api/games/{game}/afresh", { path: { game: game.game } });
  const other = await Game.create(server);
  expect((await other.desk()).marshals).toMatchObject([{ here: false }]);
  await server.referee.call("POST /api/backups");
  const { backups } = await server.referee.call("GET /api/restore");
  const preview = await server.referee.request("POST", "/api/restore/kept", { file: backups[0]?.file });
  expect(preview.status).toBe(200);
  await server.restart();
  expect(await marta.client.call("GET /api/station")).toMatchObject({ post: "mine:2", game: fresh.game });
  expect(await server.referee.call("GET /api/assistants/{id}/key", { path })).toEqual({ key: marta.key });

  const again = await new Actor(marta.client, fresh.game).connect();
  await server.referee.call("DELETE /api/assistants/{id}", { path });
  expect(await again.closed()).toBe(4401);
  expect((await marta.client.request("GET", "/api/station")).status).toBe(401);
  expect((await game.desk()).assistants[marta.id]).toBe("Marta");
});
