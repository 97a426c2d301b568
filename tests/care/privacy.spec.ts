import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createQuest } from "../quest/table";
import { expect } from "../support/fixtures";
import { Game } from "../support/game";
import type { Server } from "../support/server";
import { caughtUp, test } from "../support/spare";
import { seatCamp, secrets } from "./camp";

const anySecret = new RegExp([...secrets, "Lola", "Muñoz"].join("|"));

function filesWithNotes({ data }: Server): string[] {
  return readdirSync(data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => anySecret.test(readFileSync(file, "utf8")));
}

async function read(game: Game, route: string, client = game.client): Promise<string> {
  const reply = await client.request("GET", `/api/games/${game.game}/${route}`);
  expect(reply.status, route).toBe(200);
  return reply.text;
}

test("notes reach only the desk, follow a fresh start, and are deleted with their games", async ({
  server,
  game,
  startSpare,
}) => {
  const { ana } = await seatCamp(game);
  const player = await game.join("Teo");
  const spare = await startSpare();
  const tooLong = secrets[0].repeat(50);
  for (const fields of [
    { note: tooLong },
    { members: [{ name: "Bo", note: tooLong }] },
    { members: secrets[0] },
  ]) {
    const body = { id: "1", do: "add_hero", name: "Bo", ...fields };
    const { text } = await game.client.request("POST", `/api/games/${game.game}/commands`, body);
    expect(text).toMatch(/(note|members) must be .*(500|20)/);
    expect(text).not.toMatch(anySecret);
  }
  expect(await player.send({ do: "set_care", hero: ana, note: "" })).toMatchObject({ code: "forbidden" });
  await game.do({ do: "deal" }, { do: "start" }, { do: "stop_all" }, { do: "all_clear" }, { do: "end" });

  for (const route of ["view", "log", "replay", "summary"]) {
    expect(await read(game, route, player.client)).not.toMatch(anySecret);
  }
  for (const route of ["entries", `view?as=${ana}`, `view?watch=${(await game.desk()).watch_key}`]) {
    expect(await read(game, route)).not.toMatch(anySecret);
  }
  const made = await game.client.call("POST /api/games/{game}/afresh", { path: { game: game.game } });
  const next = new Game(server, made.game, made.join_code);
  for (const secret of secrets) expect(await read(next, "desk")).toContain(secret);

  await caughtUp(spare);
  for (const laptop of [server, spare]) expect(filesWithNotes(laptop)).not.toEqual([]);
  for (const each of [game, next])
    await game.client.call("DELETE /api/games/{game}", { path: { game: each.game } });
  await caughtUp(spare);
  for (const laptop of [server, spare]) {
    expect(filesWithNotes(laptop)).toEqual([]);
    expect(laptop.output).not.toMatch(anySecret);
  }
});

test("the deal and a latecomer go by people, and each child is marked safe alone", async ({
  server,
  game,
}) => {
  const { ana, brandt, wolves } = await seatCamp(game);
  await game.do({ do: "deal" });
  const late = await game.join("Teo");
  const { heroes } = await game.view();
  expect([ana, brandt, late.hero].map((hero) => heroes[hero]?.side)).not.toContain(heroes[wolves]?.side);

  const marks = async () => {
    const seat = (await game.desk()).seats[wolves];
    return [seat?.safe, ...(seat?.members ?? []).map(({ safe }) => safe)];
  };
  await game.do({ do: "stop_all" }, { do: "report_safe", as: wolves, member: 2 });
  expect(await marks()).toEqual([false, false, true, false]);
  await game.do({ do: "report_safe", as: wolves });
  expect(await marks()).toEqual([true, true, true, true]);
  await game.do({ do: "set_care", hero: wolves, members: ["Lola Vidal", "Noa"] });
  expect(await marks()).toEqual([false, true, false]);
  expect((await game.desk()).seats[wolves]?.members?.[0]?.note).toBe(secrets[1]);
  expect(await game.send({ do: "report_safe", as: wolves, member: 1 })).toMatchObject({ code: "invalid" });
  await game.do({ do: "all_clear" }, { do: "stop_all" });
  expect(await marks()).toEqual([false, false, false]);

  // Importing verifies the log, with its head counts.
  const body = await read(game, "log");
  const headers = { authorization: `Bearer ${server.key}` };
  expect((await fetch(`${server.url}/api/import`, { method: "POST", body, headers })).status).toBe(200);
  await seatCamp(await createQuest(server));
});

test("with first names only, no surname leaves for the public screen or the replay", async ({
  server,
  game,
  openDevice,
}) => {
  const { ana, brandt, wolves } = await seatCamp(game);
  const watch = (await game.desk()).watch_key;
  const screen = await openDevice();
  await screen.goto(`/screen?game=${game.game}&watch=${watch}`);
  await expect(screen.locator("body")).toContainText("Pérez");
  await game.do({ do: "set_details", first_names: true }, { do: "deal" }, { do: "start" });
  await expect(screen.locator("body")).not.toContainText(/Pérez|Brandt/);
  await game.do({ do: "bench", hero: ana, benched: true, reason: "Mrs Perez came early" }, { do: "end" });

  const shown = await read(game, `view?watch=${watch}`, server.client());
  const { heroes } = JSON.parse(shown).view;
  expect([ana, brandt, wolves].map((hero) => heroes[hero].name)).toEqual(["Ana #1", "Ana #2", "Grey Wolves"]);
  const lobby = await server.client().request("POST", "/api/lobby", { code: game.joinCode });
  const saved = await Promise.all(["replay", "summary", "log"].map((route) => read(game, route)));
  for (const text of [shown, lobby.text, ...saved]) expect(text).not.toMatch(/P[eé]rez|Brandt/);
  expect((await game.view()).heroes[ana]?.name).toBe("Ana Pérez");
  await game.do({ do: "set_details", first_names: false });
  expect(await read(game, "replay")).toContain("Ana Pérez");
});
