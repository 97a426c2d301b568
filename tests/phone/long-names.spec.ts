import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { heading } from "./phone";

const ONE_WORD = "Wenceslao".padEnd(64, "w");
const MANY_WORDS = "María de los Ángeles Fernández de Córdoba y Álvarez de Toledo";
const NARROW = { viewport: { width: 320, height: 600 } };

/** How far the page, or the part of it that scrolls, reaches beyond the screen. */
function overhang(page: Page): Promise<number> {
  return page.evaluate(() => {
    const boxes = [document.documentElement, ...document.querySelectorAll("main")];
    return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
  });
}

test("the longest names fit a narrow phone, through a battle that the end cuts short", async ({
  game,
  openPhone,
}) => {
  const players = await game.seat({ [ONE_WORD]: "good", [MANY_WORDS]: "evil" });
  const [winner, loser] = [players[ONE_WORD], players[MANY_WORDS]];
  if (!winner || !loser) throw new Error("Both were seated");
  await game.do({ do: "start" });
  const reason = "Muster";
  const skills = ["logistics" as const];
  await game.do({
    do: "correct_hero",
    hero: winner.hero,
    army: [3, 2, 0, 0, 0],
    level: 20,
    magic: 5,
    skills,
    reason,
  });
  await game.do({ do: "correct_hero", hero: loser.hero, army: [1, 0, 0, 0, 0], skills, reason });
  const page = await openPhone(winner, NARROW);
  await loser.do({ do: "attack", target: winner.hero });
  const question = page.getByText("Which regiment");
  await expect(question).toBeVisible();
  expect(await overhang(page)).toBe(0);

  await game.do({ do: "end" });
  await expect(heading(page, "Good wins!")).toBeVisible();
  await expect(question).toBeHidden();
  for (const tab of ["summary", "watch", "story"]) {
    await page.goto("about:blank");
    await page.goto(`/replay?game=${game.game}#tab=${tab}`);
    await expect(page.getByRole("navigation")).toBeVisible();
    expect(await overhang(page), tab).toBe(0);
  }
});
