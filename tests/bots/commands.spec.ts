import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { createQuest, smallPack } from "../quest/table";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";
import { binary } from "../support/server";

const often = { intervals: [100], timeout: 60_000 };

test("`heraldo bots` joins by the code, outlasts a crash of the server, and plays to the end", async ({
  server,
}) => {
  const game = await createQuest(server, { pack: smallPack(), seconds: { bot: 0 } });
  const args = ["bots", "--url", server.url, "--code", game.joinCode, "--count", "2"];
  const bots = promisify(execFile)(binary, args, { timeout: 100_000 });
  const online = async () => Object.values((await game.desk()).seats).filter((seat) => seat.online).length;
  await expect.poll(online, often).toBe(2);
  await server.restart();
  await game.do({ do: "start" });
  const { stdout } = await bots;
  // Two who are asked at once may both answer, and then the second is rightly told that it is `stale`.
  const late = (await game.desk()).refusals.filter(({ code }) => code === "stale").length;
  expect(stdout).toMatch(new RegExp(`Commands accepted: [1-9]\\d*, refused: ${late}\\.`));
  expect((await game.view()).winner).not.toBeNull();
});

test("`heraldo bots` says what is wrong with its arguments", async ({ server }) => {
  const complaint = (url: string, ...more: string[]) => {
    const { status, stderr } = heraldo(["bots", "--url", url, "--code", "AAAAA", ...more]);
    expect(status).toBe(2);
    return stderr;
  };
  expect(complaint(server.url)).toContain("Nothing has that code");
  expect(complaint(server.url, "--count", "0")).toContain("--count must be");
  expect(complaint(`127.0.0.1:${server.port}`)).toContain("must be like http://");
  await server.kill();
  expect(complaint(server.url)).toContain(`cannot reach ${server.url}`);
});

test.describe("`heraldo demo`", () => {
  test.use({ serverOptions: { command: "demo" } });

  test("says where to watch bots play, and a person evens the sides", async ({ server }) => {
    await expect.poll(() => server.output, often).toContain("/#j=");
    const [, id = "", watch = ""] = /screen\?game=(\w+)&watch=(\w+)/.exec(server.output) ?? [];
    const [, code = ""] = /#j=(\w+)/.exec(server.output) ?? [];
    const game = new Game(server, id, code);
    await game.join("Ana");
    const view = await game.view({ watch });
    expect(view.phase).toBe("running");
    const sides = Object.values(view.heroes).map(({ side }) => side);
    expect(sides.sort()).toEqual([...Array(4).fill("evil"), ...Array(4).fill("good")]);
    const acts = async () => (await game.entries()).filter(({ by, hero, id }) => id && hero && by === hero);
    await expect.poll(acts, often).not.toEqual([]);
  });
});

test("`heraldo demo` keeps nothing unless it is given a data folder", async () => {
  const home = test.info().outputPath();
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, TMPDIR: home };
  const demo = spawn(binary, ["demo", "--bind", "127.0.0.1", "--port", "0"], { env });
  const gone = once(demo, "exit");
  try {
    await Promise.race([once(demo.stdout, "data"), gone]);
    expect(readdirSync(home)).toEqual([expect.stringMatching(/^heraldo-scratch-/)]);
  } finally {
    demo.kill("SIGINT");
  }
  expect(await gone).toEqual([0, null]);
  expect(readdirSync(home)).toEqual([]);
});
