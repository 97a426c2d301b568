import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fillDisk, freeDisk } from "../server/machine";
import { httpRequest, Wire } from "../server/wire";
import { expect, test } from "../support/fixtures";
import { binary, type Server } from "../support/server";
import { fixture, imported, logOf, scratchFile, upload } from "./logs";
import { checkAsOutsider } from "./outsider";

const MIB = 2 ** 20;

const scratchFolders = (server: Server) =>
  readdirSync(server.data).filter((name) => name.includes("scratch"));

/** Announces a gibibyte, of which the caller sends only the beginning. */
async function beginUpload(server: Server): Promise<Wire> {
  const wire = await Wire.open(server);
  const headers = { Authorization: `Bearer ${server.key}`, "Content-Length": 1024 * MIB };
  wire.socket.write(httpRequest("POST /api/import", headers));
  return wire;
}

test("a log of over 64 MiB imports, also when its length is not announced", async ({ server }) => {
  const log = fixture("heroes-v1.jsonl");
  // Blank lines make it large without making it slow to check.
  const padded = (mebibytes: number) => log.replace("\n", `\n${" ".repeat(1023)}`.repeat(mebibytes * 1024));
  const exported = await logOf(server, await imported(server, padded(65)));
  expect(checkAsOutsider(exported)).toEqual(checkAsOutsider(log));

  const chunked = { body: new Blob([padded(1)]).stream(), duplex: "half" };
  const headers = { Authorization: `Bearer ${server.key}` };
  expect((await fetch(`${server.url}/api/import`, { method: "POST", headers, ...chunked })).status).toBe(200);
  expect(scratchFolders(server)).toEqual([]);
});

test("an upload that is no log, breaks off or meets a full disk leaves nothing", async ({ server, game }) => {
  const video = await beginUpload(server);
  expect(await video.ask("x".repeat(17 * MIB))).toEqual([400]);
  expect(scratchFolders(server)).toEqual([]);
  video.socket.destroy();

  const broken = await beginUpload(server);
  broken.socket.write("\n".repeat(MIB));
  await expect.poll(() => scratchFolders(server)).toHaveLength(1);
  broken.socket.destroy();
  await expect.poll(() => scratchFolders(server)).toEqual([]);

  fillDisk(server);
  const log = await logOf(server, game.game);
  expect(await upload(server, log)).toMatchObject({ status: 503, json: { code: "not_saved" } });
  expect(scratchFolders(server)).toEqual([]);
  freeDisk(server);
  expect((await server.referee.call("GET /api/games")).games).toHaveLength(1);
  expect((await upload(server, log)).status).toBe(200);
});

test("verify reads a log from a pipe", () => {
  const file = scratchFile("log.jsonl", fixture("quest-v1.jsonl"));
  const piped = spawnSync("sh", ["-c", 'cat "$1" | "$0" verify /dev/stdin', binary, file], {
    encoding: "utf8",
  });
  expect(piped).toMatchObject({ status: 0, stdout: expect.stringContaining("unbroken") });
});
