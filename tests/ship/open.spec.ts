// `heraldo open`, which a double click runs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Client } from "../support/client";
import { expect, LAPTOP } from "../support/fixtures";
import { heraldo } from "../support/program";
import { test } from "./launch";

async function logIn(link: URL): Promise<number> {
  const key = link.hash.replace("#key=", "");
  return (await new Client(`http://127.0.0.1:${link.port}`).request("POST", "/api/login", { key })).status;
}

const named = (folder: string, start: string) => readdirSync(folder).filter((name) => name.startsWith(start));

test("it serves, opens the desk with a link that works once, and saves when its window closes", async ({
  launch,
  data,
}) => {
  const window = launch();
  const link = await window.link();
  await window.says("ESTA VENTANA ES EL SERVIDOR", "THIS WINDOW IS THE SERVER", "Closing it saves");
  expect([link.hostname, link.pathname]).toEqual(["localhost", "/referee"]);
  expect(link.href).not.toContain(heraldo(["key", "--data", data]).stdout.trim());
  expect([await logIn(link), await logIn(link)]).toEqual([200, 401]);
  expect(await window.close()).toBe(0);
  expect(window.text).toContain("Saved.");
  expect(window.text).not.toContain("No browser");
});

test("with no arguments in a terminal, the program still prints its help", () => {
  expect(heraldo([])).toMatchObject({ status: 2, stderr: expect.stringContaining("Subcommands:") });
  expect(heraldo(["open", "--port", "-1"])).toMatchObject({ status: 2, stdout: "" });
});

test("it opens a server that `serve` started with a given key, logged in", async ({
  launch,
  server,
  game,
  openDevice,
}) => {
  const window = launch({ data: server.data });
  expect(await window.exit).toBe(0);
  const link = await window.link();
  expect(Number(link.port)).toBe(server.port);
  const desk = await openDevice(LAPTOP);
  // The second time it comes from the browser's history.
  for (const _ of [1, 2]) {
    await desk.goto("about:blank");
    await desk.goto(link.href);
    await expect(desk.getByText((await game.view()).game.name, { exact: true })).toBeVisible();
  }
  expect(await logIn(link)).toBe(401);
});

test("a link that has lain unused no longer works", async ({ launch, server }) => {
  const link = await launch({ data: server.data }).link();
  const earlier = new Date(Date.now() - 11 * 60_000);
  for (const name of named(server.data, "ticket-")) utimesSync(join(server.data, name), earlier, earlier);
  expect(await logIn(link)).toBe(401);
  expect(named(server.data, "ticket-")).toEqual([]);
});

test("three at once make one server, and each opens it", async ({ launch }) => {
  const windows = [launch(), launch(), launch()];
  const links = await Promise.all(windows.map((window) => window.link()));
  expect(new Set(links.map(({ port }) => port)).size).toBe(1);
  for (const link of links) expect(await logIn(link)).toBe(200);
  await expect.poll(() => windows.filter((window) => window.isOpen).length).toBe(1);
});

test("it waits for whoever has the folder, and is not misled by a program at its old address", async ({
  launch,
  data,
}) => {
  const stranger = createServer((_, reply) => reply.end("{}")).listen(0, "127.0.0.1");
  await once(stranger, "listening");
  const { port } = stranger.address() as AddressInfo;
  writeFileSync(join(data, "address"), `http://127.0.0.1:${port}\n`);
  const holder = spawn("flock", [join(data, "lock"), "sh", "-c", "echo held; cat"]);
  try {
    await once(holder.stdout, "data");
    const window = launch();
    await window.says("Un momento", "One moment");
    holder.stdin.end();
    expect(await logIn(await window.link())).toBe(200);
  } finally {
    holder.stdin.end();
    stranger.close();
  }
});

test("with no browser it says what to type, and a second window stays until Enter", async ({ launch }) => {
  const first = launch({ browser: "exit 3" });
  await first.says("escribe esta dirección", "type this address", (await first.link()).href);
  const second = launch({ browser: "exit 3" });
  await second.says((await second.link()).href, "Press Enter");
  expect(await logIn(await second.link())).toBe(200);
  expect(second.isOpen).toBe(true);
  second.type("");
  expect(await second.exit).toBe(0);
});

test("a taken port is explained, and another is offered and then kept", async ({ launch, server }) => {
  const declined = launch({ port: server.port });
  await declined.says(`su puerto, el ${server.port}`, "print them again");
  expect(declined.text).not.toContain("--port");
  declined.type("");
  expect(await declined.exit).toBe(2);

  const accepted = launch({ port: server.port });
  accepted.type("yes\n1");
  const { port } = await accepted.link();
  expect(Number(port)).toBeGreaterThan(server.port);
  await accepted.close();

  const next = launch({ port: null });
  await next.says(`Last time Heraldo used port ${port}`);
  next.type("");
  expect((await next.link()).port).toBe(port);
});

test("a damaged database is set aside only when asked, and whole", async ({ launch, data }) => {
  const rubbish = "no database ".repeat(1000);
  writeFileSync(join(data, "heraldo.db"), rubbish);
  const declined = launch();
  await declined.says("está dañado", "is damaged", join(data, "backups"), "Nothing is deleted");
  declined.type("");
  expect(await declined.exit).toBe(2);
  expect(named(data, "replaced-")).toEqual([]);

  const accepted = launch();
  accepted.type("1");
  expect(await logIn(await accepted.link())).toBe(200);
  const [shelter = ""] = named(data, "replaced-");
  expect(accepted.text).toContain(shelter);
  expect(readFileSync(join(data, shelter, "heraldo.db"), "utf8")).toBe(rubbish);
});

test("a database that is gone, with its last changes left behind, can be set aside too", async ({
  launch,
  data,
}) => {
  writeFileSync(join(data, "heraldo.db-wal"), "changes");
  const window = launch();
  window.type("1");
  expect(await logIn(await window.link())).toBe(200);
  expect(readdirSync(join(data, named(data, "replaced-")[0] ?? ""))).toEqual(["heraldo.db-wal"]);
});

test("a newer database is not called damaged", async ({ launch, server }) => {
  await server.kill("SIGTERM");
  const file = join(server.data, "heraldo.db");
  const bytes = readFileSync(file);
  const userVersion = 60;
  bytes.writeInt32BE(999, userVersion);
  writeFileSync(file, bytes);
  const window = launch({ data: server.data });
  await window.says("versión más nueva", "install the latest version");
  window.type("");
  expect(await window.exit).toBe(2);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test("where it cannot write it says so until Enter, and sets nothing aside", async ({ launch, data }) => {
  writeFileSync(join(data, "file"), "");
  mkdirSync(join(data, "heraldo.db"));
  for (const folder of [join(data, "file", "inside"), data]) {
    const window = launch({ data: folder });
    await window.says("no puede guardar", `cannot save in its folder, ${folder}`, "Press Enter");
    expect(window.isOpen).toBe(true);
    window.type("1");
    expect(await window.exit).toBe(2);
  }
  expect(named(data, "replaced-")).toEqual([]);
});
