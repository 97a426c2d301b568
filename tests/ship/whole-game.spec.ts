import { writeFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";
import { conquer, instantWork } from "./conquest";

// scripts/test-packages runs this on each packaged program.
test("the program serves its own pages, referees a game across a crash, and verifies it", async ({
  server,
  openPhone,
}, info) => {
  const game = await Game.create(server, instantWork);
  const { Ana } = await game.seat({ Ana: "good", Bru: "evil" });
  await game.do({ do: "start" });
  await server.restart();
  await game.do({ do: "resume" });
  const phone = await openPhone(Ana);
  await conquer(Ana);
  await expect(phone.getByText("Good wins!").first()).toBeVisible();

  const log = info.outputPath("game.jsonl");
  writeFileSync(log, (await Ana.client.request("GET", `/api/games/${game.game}/log`)).text);
  expect(heraldo(["verify", log]).status).toBe(0);
});
