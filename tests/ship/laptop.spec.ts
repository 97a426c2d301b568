import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { button, dialog, panel } from "../referee/desk";
import { databaseOf, fillDisk } from "../server/machine";
import { expect, test } from "../support/fixtures";
import { Server } from "../support/server";

/** The locks that the server holds, as the kernel lists them. */
function locksOf({ pid }: Server): string[] {
  const lines = readFileSync("/proc/locks", "utf8").split("\n");
  return lines
    .filter((line) => line.includes(` ${pid} `))
    .map((line) => line.replace(/^\d+:/, ""))
    .sort();
}

test("the desk shows doctor's findings in Spanish, and the server keeps its locks", async ({
  server,
  game,
  openDesk,
}) => {
  const locks = locksOf(server);
  const desk = await openDesk(undefined, { locale: "es" });
  await button(desk, "Buscar problemas").click();
  const database = dialog(desk).getByRole("listitem").last();
  await expect(database).toContainText(/Base de datos · Bien.*todas las partidas se abren \(1\)/);
  await expect(dialog(desk)).toContainText(`escucha en el puerto ${server.port}`);
  expect(locksOf(server)).toEqual(locks);

  await game.join("Ana");
  execFileSync("sqlite3", [
    "-cmd",
    ".timeout 5000",
    databaseOf(server),
    "DELETE FROM entries WHERE number = 1",
  ]);
  await button(dialog(desk), "Volver a comprobar").click();
  await expect(database).toContainText(/Fallo.*no se abren: Saturday in the park.*Restaura una copia/);
});

test("the data folder is copied anywhere, and opened only on the laptop", async ({ openDevice }, info) => {
  const [opener, opened] = [info.outputPath("xdg-open"), info.outputPath("opened")];
  writeFileSync(opener, `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });
  const server = await Server.start({ env: { PATH: info.outputDir } });
  try {
    const desk = await openDevice({ baseURL: server.site });
    await desk.goto(`/referee#key=${server.key}`);
    await button(desk, "Copy its location").click();
    await desk.getByLabel("Assistant's name").press("Control+V");
    await expect(desk.getByLabel("Assistant's name")).toHaveValue(server.data);
    await Promise.all([desk.waitForResponse(/folder\/open/), button(desk, "Open the folder").click()]);
    expect(readFileSync(opened, "utf8")).toBe(server.data);

    const proxied = { "X-Forwarded-For": "192.168.1.7" };
    const fromAfar = (method: string, path: string) =>
      server.referee.request(method, path, undefined, proxied);
    expect((await fromAfar("GET", "/api/server/folder")).json).toMatchObject({ can_open: false });
    expect((await fromAfar("POST", "/api/server/folder/open")).status).toBe(403);
    writeFileSync(opener, "#!/bin/sh\nexit 3\n");
    await button(desk, "Open the folder").press("Enter");
    await expect(panel(desk, "This laptop").getByRole("alert")).toContainText("could not be opened");
  } finally {
    await server.dispose();
  }
});

test("the referee stops the server, and the page waits calmly for it", async ({ server, game, openDesk }) => {
  await game.seat({ Ana: "good", Bru: "evil" });
  await game.do({ do: "start" });
  const { key } = await server.referee.call("POST /api/assistants", { body: { name: "Marta" } });
  for (const route of ["GET doctor", "GET folder", "POST folder/open", "POST stop"]) {
    const [method = "", path] = route.split(" ");
    expect((await server.client(key).request(method, `/api/server/${path}`)).status).toBe(403);
  }

  const desk = await openDesk();
  await button(desk, "Stop Heraldo").click();
  await button(dialog(desk), "Save and stop").click();
  await expect(desk.getByRole("heading")).toHaveText(["Saved and stopped"]);
  expect(await server.exit()).toBe(0);
  await expect(desk.getByRole("alert")).toHaveCount(0);

  await server.restart();
  await expect(panel(desk, "Games")).toBeVisible();
  expect((await game.view()).phase).toBe("paused");
  await game.do({ do: "resume" });
  fillDisk(server);
  expect(await server.referee.call("POST /api/server/stop")).toEqual({ saved: false });
});
