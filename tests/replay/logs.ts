import { readFileSync, writeFileSync } from "node:fs";
import { type Locator, type Page, test } from "@playwright/test";
import type { Game } from "../support/game";
import { heraldo } from "../support/program";
import type { Server } from "../support/server";

export function fixture(name: string): string {
  return readFileSync(new URL(name, new URL("fixtures/", import.meta.url)), "utf8");
}

export function scratchFile(name: string, contents: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

export function verify(log: string, ...options: string[]) {
  return heraldo(["verify", scratchFile("log.jsonl", log), ...options]);
}

export async function logOf(server: Server, game: string, query = ""): Promise<string> {
  const { status, text } = await server.referee.request("GET", `/api/games/${game}/log${query}`);
  if (status !== 200) throw new Error(`The log gave ${status}: ${text}`);
  return text;
}

export function upload(server: Server, log: string) {
  return server.referee.request("POST", "/api/import", log, { "Content-Type": "application/x-ndjson" });
}

export async function imported(server: Server, log: string): Promise<string> {
  const { status, text, json } = await upload(server, log);
  if (status !== 200) throw new Error(`The import gave ${status}: ${text}`);
  return (json as { game: string }).game;
}

export async function logInAsReferee(page: Page, server: Server): Promise<void> {
  await page.context().addCookies([{ name: "heraldo_referee", value: server.key, url: server.site }]);
}

/** Presses a button, and gives the path of the file that it saves. */
export async function saved(button: Locator): Promise<string> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Ana and Bea each recruit and then fight. The game is left running. */
export async function skirmish(game: Game) {
  const players = await game.seat({ Ana: "good", Bea: "evil" });
  const { Ana, Bea } = players;
  for (const player of [Ana, Bea]) {
    await player.do({ do: "pick_skill", skill: "logistics" }, { do: "pick_skill", skill: "spying" });
  }
  await game.do({ do: "start" });
  await Ana.do({ do: "take_resource", mine: 1 }, { do: "recruit", city: "west", tier: 1 });
  await Bea.do({ do: "take_resource", mine: 1 }, { do: "recruit", city: "east", tier: 1 });
  await Ana.do({ do: "attack", target: Bea.hero });
  return players;
}
