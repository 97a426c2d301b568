import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join as joinPath } from "node:path";
import { type Browser, expect, type Page, test } from "@playwright/test";
import { act, join, person, tap } from "../phone/phone";
import { button, createGame, dealSides, panel, startGame } from "../referee/desk";
import { LAPTOP, PHONE } from "../support/fixtures";
import { dataFolder, doubleClick, onC, openedLinks, runningHeraldos, wine } from "./wine";

const PORT = 8080;
const LISTING = "HKLM\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Heraldo";
const installed = (name: string) => onC("Program Files/Heraldo", name);
const shortcut = onC("ProgramData/Microsoft/Windows/Start Menu/Programs/Heraldo.lnk");

/** Wine has no firewall, but its netsh tells what it was asked. */
function runSilently(program: string, ...args: string[]): string {
  const { status, stderr } = wine([program, "/S", ...args], { WINEDEBUG: "-all,fixme+netsh" });
  expect(status).toBe(0);
  return stderr;
}

/** The page that the double click sends to the browser, in one that has never been logged in. */
async function deskAfterDoubleClick(browser: Browser, file: string): Promise<Page> {
  const before = openedLinks().length;
  doubleClick(file);
  await expect.poll(openedLinks).toHaveLength(before + 1);
  const link = openedLinks()[before] ?? "";
  expect(link).toContain(`http://localhost:${PORT}/referee`);
  const desk = await browser.newPage({ ...LAPTOP, locale: "en" });
  await desk.goto(link);
  return desk;
}

async function joinByPhone(browser: Browser, code: string, name: string): Promise<Page> {
  const phone = await browser.newPage({ ...PHONE, locale: "en" });
  await phone.goto(`http://heraldo.test:${PORT}/`);
  await join(phone, code, name);
  return phone;
}

test("from the installer to a first battle with no terminal, then an upgrade and the uninstaller", async ({
  browser,
}) => {
  const installer = process.env.HERALDO_INSTALLER ?? "";
  await test.step("the usual port is free, since a double click cannot choose", async () => {
    const trial = createServer().listen(PORT, "127.0.0.1");
    await once(trial, "listening");
    await once(trial.close(), "close");
  });

  await test.step("installing", () => {
    expect(runSilently(installer)).toMatch(/"add" L"rule".*action=allow.*profile=any.*heraldo\.exe/);
    expect(wine(["reg", "query", LISTING]).stdout).toContain("uninstall.exe");
    expect(existsSync(installed("licences/libsodium.txt"))).toBe(true);
  });

  await test.step("the Start menu leads to a battle", async () => {
    const desk = await deskAfterDoubleClick(browser, shortcut);
    await createGame(desk, "Sábado");
    const code = await desk.evaluate(
      async () => (await (await fetch("/api/games")).json()).games[0].join_code,
    );
    const [ana, bru] = [await joinByPhone(browser, code, "Ana"), await joinByPhone(browser, code, "Bru")];
    await dealSides(desk, { Ana: "good", Bru: "evil" });
    await startGame(desk);
    for (const phone of [ana, bru]) await act(phone, "Take a resource", "Mine 1");
    await act(ana, "West City", "Pikeman");
    await act(bru, "East City", "Skeleton");
    await tap(ana, person("Bru"), "Attack!");
    await expect(bru.getByText("defends", { exact: true })).toBeVisible();
    await expect(panel(desk, "Journal")).toContainText(/Ana attacks Bru/);
  });

  await test.step("a second double click opens the one that runs", async () => {
    const desk = await deskAfterDoubleClick(browser, installed("heraldo.exe"));
    await expect(desk.getByText("Sábado")).toBeVisible();
    await expect.poll(runningHeraldos).toBe(1);
  });

  await test.step("an upgrade has the running copy save, and replaces its files", async () => {
    writeFileSync(installed("docs/of-an-older-version.md"), "");
    runSilently(installer);
    expect(runningHeraldos()).toBe(0);
    expect(existsSync(joinPath(dataFolder, "heraldo.db-wal"))).toBe(false);
    expect(existsSync(installed("docs/of-an-older-version.md"))).toBe(false);
    const desk = await deskAfterDoubleClick(browser, shortcut);
    await desk.getByText("Sábado").click();
    await expect(button(desk, "Resume")).toBeVisible();
  });

  await test.step("uninstalling leaves only the games", async () => {
    expect(runSilently(installed("uninstall.exe"))).toMatch(/"delete" L"rule".*heraldo\.exe/);
    await expect.poll(() => wine(["reg", "query", LISTING]).status).toBe(1);
    expect([installed(""), shortcut].filter(existsSync)).toEqual([]);
    expect(existsSync(joinPath(dataFolder, "heraldo.db"))).toBe(true);
  });
});
