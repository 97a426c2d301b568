import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { RestorePreview } from "../../web/src/generated/protocol";
import { button, dialog, panel } from "../referee/desk";
import { fillDisk, freeDisk } from "../server/machine";
import { expect } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";
import { root, Server } from "../support/server";
import { caughtUp, test } from "../support/spare";

const backUp = async ({ referee }: Server) => (await referee.call("POST /api/backups")).latest?.file ?? "";
const sql = (file: string, script: string) => execFileSync("sqlite3", [file, script], { encoding: "utf8" });
const scratchOf = ({ data }: Server) => readdirSync(data).filter((name) => name.includes("scratch"));
const setAsideIn = ({ data }: Server) => readdirSync(data).filter((name) => name.startsWith("replaced-"));
const preview = ({ referee }: Server, file: string) =>
  referee.call("POST /api/restore/kept", { body: { file } });
const confirm = ({ referee }: Server, shown: RestorePreview) =>
  referee.request("POST", `/api/restore/previews/${shown.preview}`);
const side = (desk: Page, name: string) => dialog(desk).getByRole("region", { name });
const stale = { status: 409, json: { details: { obstacle: "stale_preview" } } };

async function upload(server: Server, file: string) {
  const headers = { Authorization: `Bearer ${server.key}` };
  const body = readFileSync(file);
  const reply = await fetch(`${server.url}/api/restore/upload`, { method: "POST", headers, body });
  return { status: reply.status, json: await reply.json() };
}

async function chooseFile(desk: Page, file: string) {
  await dialog(desk).locator("[type=file]").setInputFiles(file);
}

test("the referee restores in mid-game and undoes it, and the phones and desks follow", async ({
  server,
  game,
  openDesk,
  openPhone,
}) => {
  const { Ana } = await game.seat({ Ana: "good", Bru: "evil" });
  await game.do({ do: "start" });
  await backUp(server);
  await Ana.do({ do: "take_star" });
  await game.do({ do: "rename", hero: Ana.hero, name: "Anita", reason: "a nickname" });
  const [desk, otherDesk, phone] = [await openDesk(), await openDesk(game), await openPhone(Ana)];
  const expectName = async (name: string) => {
    for (const page of [otherDesk, phone])
      await expect(page.getByText(name, { exact: true }).first()).toBeVisible();
  };
  await expectName("Anita");

  await button(desk, "Restore a backup").click();
  await dialog(desk).getByRole("listitem").getByRole("button").click();
  await expect(dialog(desk).getByRole("alert")).toContainText(
    "Being played right now: “Saturday in the park”",
  );
  await expect(side(desk, "In the backup of")).toContainText("2 players");
  await expect(side(desk, "Here now")).toContainText(/\d entr(y|ies) more than the backup/);
  await button(dialog(desk), "Restore this backup").click();
  // It has an alert of its own.
  await expect(dialog(desk)).toBeHidden();
  await expect(desk.getByRole("alert")).toContainText(`is now in ${join(server.data, "replaced-")}`);
  expect(await game.view()).toMatchObject({ phase: "paused", heroes: { [Ana.hero]: { level: 1 } } });
  await expectName("Ana");

  await button(desk, "Restore a backup").click();
  await dialog(desk).getByRole("button", { name: "Set aside earlier" }).click();
  await button(dialog(desk), "Restore this backup").click();
  await expectName("Anita");
  expect(await game.view()).toMatchObject({ phase: "paused", heroes: { [Ana.hero]: { level: 2 } } });
  expect(setAsideIn(server)).toHaveLength(2);
  await expect.poll(() => scratchOf(server)).toEqual([]);
});

test("another laptop's backup brings its games, and not its key, its address or its folder", async ({
  openDevice,
}, info) => {
  const own = { env: { HERALDO_REFEREE_KEY: "" } };
  const server = await Server.start(own);
  try {
    const [file, strange] = [info.outputPath("old.db"), info.outputPath()];
    copyFileSync(join(root, "tests/db/fixtures/format-1.db"), file);
    sql(
      file,
      `INSERT INTO records VALUES (0, 'server', 'referee_key', '${"k".repeat(24)}'),
         (0, 'server', 'given_url', 'http://elsewhere.test'),
         (0, 'server', 'spare_of', '{"url": "${server.url}", "key": "k", "laptop": "l", "stood_down": true}'),
         (0, 'server', 'backups', '{"folder": "${join(strange, "drop")}", "seconds": 1}');
       DELETE FROM entries WHERE game = 3 AND number = 2`,
    );
    const key = heraldo(["key", "--data", server.data]).stdout.trim();
    const desk = await openDevice({ baseURL: server.site });
    await desk.goto(`/referee#key=${key}`);
    await button(desk, "Restore a backup").click();
    await chooseFile(desk, file);
    await expect(dialog(desk).getByRole("alert")).toContainText("will not open: “A quest”");
    await expect(side(desk, "In the backup of").getByRole("listitem")).toHaveCount(3);
    await button(dialog(desk), "Restore this backup").click();
    await expect(panel(desk, "Games").getByRole("listitem")).toHaveCount(3);

    const referee = server.client(key);
    expect((await referee.call("GET /api/server")).url).not.toContain("elsewhere");
    expect((await referee.call("GET /api/server")).spare_of).toBeNull();
    expect((await referee.call("GET /api/backups")).folder).toBe(join(server.data, "backups"));
    expect((await referee.request("GET", "/api/games/3u6eeb6bhrz5/view")).status).toBe(200);
    expect((await server.client("k".repeat(24)).request("GET", "/api/server")).status).toBe(401);

    const data = info.outputPath("fresh");
    const settings = () => sql(join(data, "heraldo.db"), "SELECT key FROM records WHERE kind = 'server'");
    expect(heraldo(["restore", file, "--data", data]).stdout).toMatch(/is damaged.*no longer go to/s);
    expect(settings()).not.toMatch(/backups|spare_of/);
    sql(file, `UPDATE records SET body = json_set(body, '$.folder', '${strange}') WHERE key = 'backups'`);
    heraldo(["restore", file, "--data", data, "--replace"]);
    expect(settings()).toContain("backups");
  } finally {
    await server.dispose();
  }
});

test("the desk and the command refuse a bad file alike, with its cause, and leave nothing", async ({
  server,
  game,
}, info) => {
  await game.join("Ana");
  const [sound, file, fresh] = [await backUp(server), info.outputPath("bad.db"), info.outputPath("fresh")];
  const whole = readFileSync(sound);
  const record = (values: string) => `INSERT OR REPLACE INTO records VALUES (${values})`;
  const strangePairing = {
    secret: "s",
    takeovers: 0,
    spare_url: "javascript:1",
    own_url: "",
    took_over_from: "",
  };
  const spoilt: [obstacle: string, cause: string, bytesOrScript: Buffer | string][] = [
    ["not_a_backup", "not a database", Buffer.from("a shopping list ".repeat(99))],
    ["empty_file", "empty", Buffer.alloc(0)],
    ["is_log", "import it", readFileSync(join(root, "tests/replay/fixtures/heroes-v1.jsonl"))],
    ["cut_short", "cut short", whole.subarray(0, whole.length / 2)],
    ["cut_short", "cut short", whole.subarray(0, -1)],
    ["damaged_file", "damaged|malformed", Buffer.from(whole).fill(255, 4096, 8192)],
    ["other_program", "not a Heraldo", "PRAGMA application_id = 7"],
    ["newer_version", "newer", "PRAGMA user_version = 999"],
    ["altered_tables", "triggers", "CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM games; END"],
    ["altered_tables", "triggers", "DROP TRIGGER entries_never_change"],
    ["altered_tables", "views", "DROP TABLE logins; CREATE VIEW logins AS SELECT 1 hash, 1 game, 1 seat"],
    ["altered_tables", "tables", "ALTER TABLE records ADD COLUMN more"],
    ["bad_records", "backups", record("0, 'server', 'backups', '{'")],
    ["bad_records", "pairing", record("0, 'server', 'pairing', '7'")],
    ["bad_records", "pairing", record(`0, 'server', 'pairing', '${JSON.stringify(strangePairing)}'`)],
    ["bad_records", "referee_key", record("0, 'server', 'referee_key', ''")],
    ["bad_records", "given_url", record("0, 'server', 'given_url', 'javascript:1'")],
    ["bad_records", "assistant-1", record("0, 'assistant', 'assistant-1', '[]'")],
    ["bad_records", "afresh", record(`1, 'successor', '', '${game.game}'`)],
    ["bad_records", "login", "INSERT INTO logins VALUES ('hash', 0, 'referee')"],
    ["bad_records", "date", "UPDATE games SET created = 9e18"],
    ["bad_records", "number", "UPDATE sqlite_sequence SET seq = 1e12"],
  ];
  const before = readdirSync(server.data);
  for (const [obstacle, cause, how] of spoilt) {
    writeFileSync(file, typeof how === "string" ? whole : how);
    if (typeof how === "string") sql(file, how);
    expect(await upload(server, file), cause).toMatchObject({ status: 409, json: { details: { obstacle } } });
    const { status, stderr } = heraldo(["restore", file, "--data", fresh]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(`bad.db: .*(${cause})`)]);
    expect([readdirSync(server.data), existsSync(fresh)]).toEqual([before, false]);
  }

  fillDisk(server);
  expect(await upload(server, sound)).toMatchObject({ status: 503, json: { code: "not_saved" } });
  freeDisk(server);
  expect(readdirSync(server.data)).toEqual(before);
  const live = await server.referee.request("POST", "/api/restore/kept", {
    file: join(server.data, "heraldo.db"),
  });
  expect(live.json).toMatchObject({ details: { obstacle: "backup_gone" } });
});

test("the desk words a refusal in Spanish, and looks again at a preview that is out of date", async ({
  server,
  openDesk,
}, info) => {
  const [file, huge] = [await backUp(server), info.outputPath("huge.db")];
  writeFileSync(huge, "");
  truncateSync(huge, 2 ** 31);
  const desk = await openDesk(undefined, { locale: "es" });
  await button(desk, "Restaurar una copia").click();
  await expect(dialog(desk).getByRole("listitem")).toHaveCount(1);
  await chooseFile(desk, huge);
  await expect(dialog(desk).getByRole("alert")).toContainText("límite de 100 MiB");
  await chooseFile(desk, join(root, "tests/replay/fixtures/quest-v1.jsonl"));
  await expect(dialog(desk).getByRole("alert")).toContainText("Importar un registro guardado");

  // Closing the dialog gives up an upload, which no other file can overtake.
  await desk.route("**/restore/upload?*", () => {}, { times: 1 });
  await chooseFile(desk, file);
  await expect(dialog(desk).locator("[type=file]")).toBeDisabled();
  await Promise.all([
    desk.waitForEvent("requestfailed", (request) => request.url().includes("upload")),
    button(dialog(desk), "Cerrar").click(),
  ]);

  await button(desk, "Restaurar una copia").click();
  await chooseFile(desk, file);
  await expect(side(desk, "Lo que hay ahora")).toContainText("Ninguna partida");
  await Game.create(server);
  await button(dialog(desk), "Restaurar esta copia").click();
  await expect(dialog(desk).getByRole("alert")).toContainText("Algo ha cambiado");
  await expect(side(desk, "Lo que hay ahora")).toContainText("No está en la copia");
  await button(dialog(desk), "Cancelar").click();
  await expect.poll(() => [scratchOf(server), setAsideIn(server)]).toEqual([[], []]);
});

test("only what was previewed is restored, once, and by the referee", async ({ server, game }) => {
  await game.seat({ Ana: "good", Bru: "evil" });
  const file = await backUp(server);
  const [first, second] = [await preview(server, file), await preview(server, file)];
  expect(await confirm(server, first)).toMatchObject(stale);
  await game.do({ do: "start" });
  expect(await confirm(server, second)).toMatchObject(stale);

  const third = await preview(server, file);
  const { key } = await server.referee.call("POST /api/assistants", { body: { name: "Marta" } });
  for (const path of ["kept", "upload", `previews/${third.preview}`]) {
    expect((await server.client(key).request("POST", `/api/restore/${path}`, { file })).status).toBe(403);
  }
  expect((await server.client(key).request("GET", "/api/restore")).status).toBe(403);
  await game.do({ do: "stop_all", meeting_point: "The oak" });
  expect((await confirm(server, third)).json).toMatchObject({ code: "emergency" });
  await game.do({ do: "all_clear" });

  writeFileSync(file, "overwritten since");
  const taps = await Promise.all([confirm(server, third), confirm(server, third)]);
  expect(taps.filter(({ status }) => status === 200)).toHaveLength(1);
  expect([(await game.view()).phase, setAsideIn(server).length]).toEqual(["lobby", 1]);

  const { backups } = await server.referee.call("GET /api/restore");
  await preview(server, backups.find((each) => each.set_aside)?.file ?? "");
  await server.restart();
  expect(scratchOf(server)).toEqual([]);
});

test("a spare follows its first server through a restore", async ({ server, game, startSpare }) => {
  const spare = await startSpare();
  await game.join("Ana");
  const file = await backUp(server);
  await game.join("Bru");
  await caughtUp(spare);
  expect((await confirm(server, await preview(server, file))).status).toBe(200);
  await game.join("Cris");
  await caughtUp(spare);
  expect((await spare.referee.request("GET", "/api/restore")).status).toBe(503);
  expect((await spare.referee.call("GET /api/server/doctor")).findings).toHaveLength(4);

  await server.kill();
  await spare.referee.call("POST /api/spare/take-over");
  const { heroes } = await new Game(spare, game.game, "").view();
  const names = Object.values(heroes).map(({ name }) => name);
  expect(names.sort()).toEqual(["Ana", "Cris"]);
});
