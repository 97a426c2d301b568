import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "../support/fixtures";
import type { Game, Player } from "../support/game";
import type { Server } from "../support/server";
import { caughtUp, copyOf, on, takeOver, test } from "../support/spare";
import { databaseOf } from "./machine";
import { heroOf, logOf, runningGame } from "./park";

/** scripts/soak asks for more. */
const KILLS = Number(process.env.HERALDO_KILLS ?? 5);
/** A new game now and then keeps the logs short enough to read whole after every kill. */
const KILLS_A_GAME = 10;
const IN_FLIGHT = 3;

/** A player who entrenches and leaves as fast as the server answers. */
class Fidget {
  readonly acknowledged = new Set<string>();
  readonly unanswered = new Map<string, object>();
  private sent = 0;

  constructor(
    readonly player: Player,
    private readonly city: string,
  ) {}

  /** Connects, sends again what got no answer, and keeps sending. */
  async begin() {
    const socket = await this.player.connect();
    const sendNext = () => {
      const id = `${this.player.hero}-${++this.sent}`;
      const verb = this.sent % 2 ? { do: "entrench", city: this.city, relieve: true } : { do: "leave" };
      this.unanswered.set(id, { type: "command", id, ...verb });
      socket.write({ type: "command", id, ...verb });
    };
    socket.raw.on("message", (frame) => {
      const { type, id } = JSON.parse(String(frame));
      if (!this.unanswered.delete(id)) return;
      if (type === "ack") this.acknowledged.add(id);
      sendNext();
    });
    for (const message of this.unanswered.values()) socket.write(message);
    while (this.unanswered.size < IN_FLIGHT) sendNext();
    await socket.next("ack", 0);
    return socket;
  }
}

/** Returns how many commands were on disk although their ack never came. */
async function audit(game: Game, fidgets: Fidget[]): Promise<number> {
  const entries = await logOf(game);
  let savedUnanswered = 0;
  for (const { player, acknowledged, unanswered } of fidgets) {
    const ids = entries.flatMap(({ by, id }) => (by === player.hero && id ? [id] : []));
    expect(ids.filter((id) => !unanswered.has(id)).sort()).toEqual([...acknowledged].sort());
    expect(new Set(ids).size).toBe(ids.length);
    savedUnanswered += ids.length - acknowledged.size;
  }
  expect((await game.view()).phase).toBe("paused");
  return savedUnanswered;
}

/** Kills the server at varying moments of a burst of play, and checks its books after each restart. */
async function killUnderLoad(server: Server, kills: number) {
  const { game, ana, bru, cai, dio } = await runningGame(server, { seconds: { build: 3600 } });
  const builder = await game.join("builder");
  const city = (await heroOf(game, builder)).side === "good" ? "west" : "east";
  await builder.do({ do: "take_resource", mine: 1 }, { do: "build", city, building: "walls" });
  const { job } = await heroOf(game, builder);
  const fidgets = [
    new Fidget(ana, "west"),
    new Fidget(bru, "east"),
    new Fidget(cai, "west"),
    new Fidget(dio, "east"),
  ];

  let savedUnanswered = 0;
  for (let kill = 0; kill < kills; kill++) {
    const sockets = await Promise.all(fidgets.map((fidget) => fidget.begin()));
    const { time_ms } = await game.view();
    await sleep((kill * 7) % 23);
    await server.restart();
    // All that the dead server sent has come by now, but Wine at times leaves a killed program's socket open.
    for (const socket of sockets) socket.close();
    await Promise.all(sockets.map((socket) => socket.closed()));
    savedUnanswered += await audit(game, fidgets);
    expect((await heroOf(game, builder)).job).toEqual(job);
    expect((await game.view()).time_ms).toBeGreaterThan(time_ms - 2000);
    await game.do({ do: "resume" });
  }
  const acknowledged = fidgets.reduce((sum, fidget) => sum + fidget.acknowledged.size, 0);
  return { acknowledged, savedUnanswered };
}

test("killed under load, it keeps every acknowledged command, once", async ({ server }) => {
  test.setTimeout(60_000 + KILLS * 5000);
  const total = { kills: KILLS, acknowledged: 0, savedUnanswered: 0 };
  for (let left = KILLS; left > 0; left -= KILLS_A_GAME) {
    const { acknowledged, savedUnanswered } = await killUnderLoad(server, Math.min(left, KILLS_A_GAME));
    total.acknowledged += acknowledged;
    total.savedUnanswered += savedUnanswered;
  }
  expect(total.acknowledged).toBeGreaterThan(0);
  if (process.env.HERALDO_KILLS) console.log(total);
});

const ask = (file: string, sql: string) =>
  execFileSync("sqlite3", ["-readonly", "-cmd", ".timeout 5000", file, sql], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });

test("a spare that is killed under load has a whole copy each time", async ({ server, startSpare }) => {
  test.setTimeout(60_000 + KILLS * 5000);
  const { game, ana, bru } = await runningGame(server);
  const spare = await startSpare();
  await caughtUp(spare);
  const fidgets = [new Fidget(ana, "west"), new Fidget(bru, "east")];
  await Promise.all(fidgets.map((fidget) => fidget.begin()));

  const journal = "SELECT line FROM entries ORDER BY number";
  let copied = "";
  for (let kill = 0; kill < KILLS; kill++) {
    // A spare that has just started is busy catching up.
    await spare.restart();
    if (kill % 2) await caughtUp(spare);
    await sleep((kill * 7) % 23);
    await spare.kill();
    expect(ask(copyOf(spare), "PRAGMA integrity_check")).toBe("ok\n");
    const before = copied;
    copied = ask(copyOf(spare), journal);
    expect(copied.startsWith(before), "nothing that it had is lost").toBe(true);
    expect(ask(databaseOf(server), journal).startsWith(copied), "it has no gap").toBe(true);
  }

  await server.kill();
  await spare.restart();
  expect((await takeOver(spare)).status).toBe(200);
  expect((await on(spare, game).view()).phase).toBe("paused");
  expect(copied).toContain("entrench");
  expect(ask(databaseOf(spare), journal).startsWith(copied)).toBe(true);
});
