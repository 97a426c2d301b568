import { createQuest, playOn, screenPath } from "../quest/table";
import { expect, test } from "../support/fixtures";
import { keep, snap } from "./album";

test("the quest's board, some rounds in", async ({ server, openDevice }) => {
  const game = await createQuest(server);
  const players = [await game.join("Marina"), await game.join("Leo"), await game.join("Irene")];
  await game.do({ do: "start" });
  await playOn(game, players, 26);
  expect((await game.view()).phase).toBe("running");

  const page = await openDevice({ viewport: { width: 1440, height: 810 }, bypassCSP: true });
  await page.goto(await screenPath(game));
  await expect(page.getByText("Marina").first()).toBeVisible();
  keep("quest", await snap(page));
});
