import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { runningGame } from "../server/park";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";
import { Server } from "../support/server";
import { onC, wine } from "./wine";

test("arguments, the environment, backups and a restore work in a folder with any letters", async () => {
  const [folder, onLinux] = ["C:\\José Żak 公園", onC("José Żak 公園")];
  const server = await Server.start({ data: `${folder}\\data` });
  try {
    const game = await Game.create(server);
    expect(server.output).toContain(`Data in ${folder}\\data\n`);
    const body = { folder: `${folder}\\copias ñ`, seconds: 300 };
    expect(await server.referee.call("PUT /api/backups", { body })).toMatchObject({ ...body, problem: null });
    const [backup] = readdirSync(join(onLinux, "copias ñ"));
    await game.join("After the backup");

    const file = `${body.folder}\\${backup}`;
    const { preview } = await server.referee.call("POST /api/restore/kept", { body: { file } });
    expect((await server.referee.request("POST", `/api/restore/previews/${preview}`)).status).toBe(200);
    expect((await game.view()).heroes).toEqual({});
    await game.join("After the desk's restore");

    await server.kill();
    const restored = heraldo(["restore", file, "--replace", "--data", server.data]);
    expect(restored).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`${server.data}\\replaced-`),
    });
    await server.restart();
    expect((await game.view()).heroes).toEqual({});
  } finally {
    await server.dispose();
  }
  expect(heraldo(["key"], { HERALDO_REFEREE_KEY: "contraseña 公園" }).stdout).toBe("contraseña 公園\n");
  expect(heraldo(["verify", `${folder}\\no está`]).stderr).toContain(`${folder}\\no está: cannot be read`);
});

test("backups can go to the top of a disk, and a path of Linux is refused", async ({ server }) => {
  const choose = (folder: string) => server.referee.request("PUT", "/api/backups", { folder, seconds: 300 });
  expect((await choose("C:\\")).status).toBe(200);
  expect(readdirSync(onC()).filter((name) => name.startsWith("heraldo-auto-"))).toHaveLength(1);
  expect((await choose("/media/stick")).text).toContain("relative_folder");
});

test("a second server gets neither the folder nor the port, and the doctor can look on", ({
  server,
}, info) => {
  const place = (data: string, port: number) => ["--bind", "127.0.0.1", "--port", `${port}`, "--data", data];
  expect(heraldo(["serve", ...place(server.data, 0)]).stderr).toContain("another Heraldo is already using");
  expect(heraldo(["serve", ...place(info.outputPath("other"), server.port)]).stderr).toContain(
    "already in use",
  );
  const doctor = heraldo(["doctor", ...place(server.data, server.port)]);
  expect(doctor).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Heraldo is running on this data"),
  });
});

for (const address of ["127.0.0.1", "::1"]) {
  test(`a port that another program has on ${address} is explained, as localhost would lead there`, async () => {
    const other = createServer().listen(0, address);
    await once(other, "listening");
    const { port } = other.address() as AddressInfo;
    const opened = heraldo(["open", "--bind", "127.0.0.1", "--port", `${port}`, "--data", "C:\\taken"]);
    other.close();
    expect(opened).toMatchObject({ status: 2, stdout: expect.stringContaining("another program is using") });
  });
}

test("a folder that cannot be made is explained, and the window waits for Enter", () => {
  writeFileSync(onC("a file"), "");
  const { status, stdout } = heraldo(["open", "--bind", "127.0.0.1", "--data", "C:\\a file\\José"]);
  expect(status).toBe(2);
  expect(stdout).toMatch(/cannot save in its folder.*José.*Press Enter/s);
});

const endings: Record<string, (server: Server) => unknown> = {
  "Ctrl-C": (server) => server.kill("SIGINT"),
  "being asked to close": () => wine(["taskkill", "/im", "heraldo.exe"]),
  "a log-off": () => wine(["wineboot", "--end-session"]),
};

for (const [ending, end] of Object.entries(endings)) {
  test(`it saves and closes its database on ${ending}`, async ({ server }) => {
    const { game } = await runningGame(server);
    await end(server);
    await expect.poll(() => server.output).toContain("Saved. The games will come back paused.");
    await expect.poll(() => existsSync(join(server.data, "heraldo.db-wal"))).toBe(false);
    await server.restart();
    expect((await game.view()).phase).toBe("paused");
  });
}
