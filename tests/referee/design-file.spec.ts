import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { button, loadRules, panel, pickRulesFile } from "./desk";

const pirates = JSON.parse(
  readFileSync(new URL("../heroes/fixtures/house-rules-2.json", import.meta.url), "utf8"),
);

const fileOf = ({ client, game }: Game) => client.call("GET /api/games/{game}/rules", { path: { game } });

const part = (page: Page, name: string) =>
  button(page.getByRole("navigation", { name: "Your own game" }), name).click();

test("a design is loaded, outlasts the presets, is saved, tried and replaced", async ({
  server,
  openDesk,
}) => {
  const game = await Game.create(server, { name: "../<b>{x}'=1+1" });
  const page = await openDesk(game);
  await loadRules(page, pirates);
  const { theme, own_skills, banned_skills, events, guardians } = pirates;
  await page.getByRole("button", { name: "Quick game" }).click();
  await expect.poll(() => fileOf(game)).not.toMatchObject({ seconds: { study: 120 } });
  expect(await fileOf(game)).toMatchObject({ banned_skills });
  await button(page, "Drop my changes").click();
  await expect(button(page, "Drop my changes")).toBeHidden();
  await expect.poll(() => fileOf(game)).not.toMatchObject({ seconds: { build: 75.5 } });
  expect(await fileOf(game)).toMatchObject({ theme, own_skills, events, guardians });

  await page.getByRole("button", { name: /^Make it your own/ }).click();
  await part(page, "File");
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the rules to a file" }).click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe("heraldo-b-x-1-1-rules.json");
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(await fileOf(game));

  await part(page, "Try it");
  const trial = panel(page, "Try it first");
  await trial.getByLabel("Players").fill("4");
  await button(trial, "Let the bots play").click();
  await expect(trial).toContainText(/Bots played [\d,]+ games? with 4 players/, { timeout: 60_000 });
  await expect(trial).toContainText(/It lasts about \d+ minutes.*Games won: The Navy \d+, Pirates \d+/);
  await expect(trial).toContainText("Parley: it has no bonus");
  await game.do({ do: "proclaim", title: "Storm", at_seconds: 60 });
  await expect(trial.getByRole("status")).toHaveText(/^You have changed something/);

  await part(page, "File");
  await pickRulesFile(page, readFileSync(new URL("fixtures/house-rules-v1.json", import.meta.url)));
  await expect.poll(() => fileOf(game)).toMatchObject({ flee: true, events: [], guardians: [] });
  expect((await game.view()).rules.own_skills).toEqual({});
});

test("a faulty design is refused by place and cause, in both languages", async ({ game, openDesk }) => {
  const [kraken] = pirates.guardians;
  const faults: [object, en: RegExp, es: RegExp][] = [
    [{ events: [{ title: "Fine" }, {}] }, /^Event 2: “title” is missing/, /^Evento 2: Falta: «title»/],
    [{ guardians: [kraken, kraken] }, /^Guardian 2: ./, /^Guardián 2: ./],
    [{ own_skills: { brave: { bonus: 21 } } }, /brave.* from -20 to 20/, /brave.* de -20 a 20/],
    [{ theme: { cities: { west: { nome: "x" } } } }, /cities\.west.*“nome”/, /cities\.west.*«nome»/],
  ];
  for (const locale of ["en", "es"]) {
    const page = await openDesk(game, { locale });
    for (const [rules, en, es] of faults) {
      const file = {
        name: "rules.json",
        mimeType: "application/json",
        buffer: Buffer.from(JSON.stringify(rules)),
      };
      await page.getByLabel(/^(Load rules from a file|Cargar reglas de un archivo)$/).setInputFiles(file);
      await expect(page.getByRole("alert")).toHaveText(locale === "en" ? en : es);
    }
  }
});
