import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { button, confirm, dialog, doFor, panel, step, tab } from "../referee/desk";
import { flawsOf } from "../referee/table";
import { expect, PHONE, test } from "../support/fixtures";
import { appointMarshal } from "../support/marshal";
import { seatCamp, secrets } from "./camp";

const roster = fileURLToPath(new URL("../roster/files/camp.csv", import.meta.url));
const list = (page: Page, name: string) => panel(page, `With ${name}`);

test("a camp's roster becomes patrols, whose roll is split among marshals and stays as printed", async ({
  server,
  game,
  openDesk,
}) => {
  const appoint = (name: string) =>
    server.referee.call("POST /api/assistants", { body: { name, role: "marshal" } });
  const marta = await appoint("Marta");
  await appoint("Omar");
  const page = await openDesk(game);
  await step(page, "Join");
  await button(page, "Import a roster").click();
  await page.getByLabel("Choose a CSV file").setInputFiles(roster);
  await page.getByLabel("Each patrol plays as one hero").check();
  await expect(dialog(page)).toContainText("People: 6. Heroes: 3.");
  await confirm(page, "Add 6 players");
  await step(page, "Deal");
  for (const side of ["Good", "Evil"]) await expect(panel(page, side)).toContainText("(3 people)");

  await tab(page, "Players");
  await doFor(page, "Teo Ríos", "Note and patrol");
  await dialog(page).getByLabel("Private note").fill("Afraid of dogs");
  await confirm(page, "Save");
  await button(page, "Print the roll call").click();
  await page.evaluate("window.print = () => document.body.dataset.printed = 'yes'");
  await button(dialog(page), "Print").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "yes");
  const sheets = page.locator(".for-printer .paper");
  await expect(sheets).toHaveText([
    /With Marta.*2 people.*Ana Pérez Gil Alergias: Frutos secos · ¿Quién recoge\? Su abuela.*Lleva inhalador/,
    /With Omar.*4 people.*Águilas.*Teo Ríos Afraid of dogs/,
  ]);
  await expect(sheets.locator(".tick-box")).toHaveCount(6);
  await page.keyboard.press("Escape");

  await appoint("Rosa");
  await game.do({ do: "stop_all" });
  await expect(list(page, "Omar")).toContainText("0 of 4 safe");
  await button(
    list(page, "Marta").getByRole("listitem").filter({ hasText: "Íñigo" }),
    "I can see them",
  ).click();
  await button(list(page, "Omar"), "I see them all").click();
  await expect(panel(page, "Roll call")).toContainText("4 of 6 are safe");
  expect(await flawsOf(page)).toEqual([]);
  await server.referee.call("DELETE /api/assistants/{id}", { path: { id: marta.id } });
  await expect(list(page, "Rosa")).toContainText(/1 of 2 safe.*Lleva inhalador/);
  await expect(list(page, "Omar")).toContainText("3 of 4 safe");
  await button(page, "By group").click();
  await expect(panel(page, "In no group")).toContainText("Teo Ríos");

  const stored = await page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return JSON.stringify([{ ...sessionStorage }, { ...localStorage }]);
  });
  expect(stored).toContain("Teo Ríos");
  expect(stored).not.toMatch(/inhalador|dogs/);
});

test("a station lists its own children first, with their notes, and a mark moves no row", async ({
  game,
  openDevice,
}) => {
  const { wolves } = await seatCamp(game);
  await appointMarshal(game, "Marta");
  const { key } = await appointMarshal(game, "Omar");
  await game.do({ do: "deal" }, { do: "start" }, { do: "stop_all" });
  const page = await openDevice(PHONE);
  await page.goto(`/station#key=${key}`);
  const roll = panel(page, "Roll call");
  const children = roll.getByRole("checkbox");
  await expect(children).toHaveText([/Íñigo/, /Lola/, /Pau/, /Ana Pérez/, /Brandt/]);
  for (const secret of secrets) await expect(roll).toContainText(secret);
  const places = () =>
    children.evaluateAll((rows) => rows.map((row) => Math.round(row.getBoundingClientRect().top + scrollY)));
  const atFirst = await places();

  for (const name of ["#3 Lola Vidal", "#3 Pau Soler", "#1 Ana Pérez", "#3 Lola Vidal"])
    await roll.getByRole("checkbox", { name }).tap();
  const marks = async () => (await game.desk()).seats[wolves]?.members?.map(({ safe }) => safe);
  await expect.poll(marks).toEqual([false, false, true]);
  await expect(panel(page, "Your list")).toContainText("1 of 3 safe");
  await expect(roll.getByRole("status")).toHaveText("2 of 5 safe");
  expect(await places()).toEqual(atFirst);
  const stored = await page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return JSON.stringify([{ ...sessionStorage }, { ...localStorage }]);
  });
  for (const secret of secrets) expect(stored).not.toContain(secret);
});
