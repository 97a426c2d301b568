import type { Page } from "@playwright/test";
import { flawsOf } from "../referee/table";
import { expect, LAPTOP, test } from "../support/fixtures";
import { createQuest, screenPath } from "./table";

const calm = { reducedMotion: "reduce" } as const;

/** Answers the question with the first thing that the phone offers, going forwards where it can. */
async function tapAnswer(phone: Page, question: string): Promise<void> {
  const offer = await phone.waitForFunction((id) => {
    const form = document.querySelector(`.question[name="${id}"]:enabled`);
    const offers = [".destination.ahead", ".button.primary:enabled", ".destination", ".button:enabled"];
    return offers.map((selector) => form?.querySelector(selector)).find(Boolean);
  }, question);
  await offer.asElement()?.tap();
}

test("two phones and a screen play a game to its end by tapping", async ({
  server,
  openPhone,
  openDevice,
}) => {
  // The dice decide how long it is.
  test.slow();
  const game = await createQuest(server);
  const screen = await openDevice({ ...LAPTOP, ...calm });
  await screen.goto(await screenPath(game));
  await expect(screen.getByText(game.joinCode)).toBeVisible();

  const ana = await openPhone(undefined, calm);
  await ana.goto(`/j/${game.joinCode}`);
  await ana.getByLabel("Your name").fill("Ana");
  await ana.getByRole("button", { name: "Join the game" }).tap();
  await expect(ana.getByRole("heading", { name: "How to play" })).toBeVisible();
  const second = await game.join("Íñigo");
  const inigo = await openPhone(second, { ...calm, locale: "es", colorScheme: "dark" });
  await expect(inigo.getByRole("heading", { name: "La campana de Valdebruma" })).toBeVisible();
  await expect(screen.getByRole("list", { name: "The crews" }).getByRole("listitem")).toHaveCount(2);

  await game.do({ do: "start" });
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText("Ana: move a figure");
  expect(await flawsOf(screen)).toEqual([]);
  expect(await flawsOf(inigo)).toEqual([]);

  const openQuestion = async () => (await game.view()).table.question;
  for (let question = await openQuestion(); question; question = await openQuestion()) {
    await tapAnswer(question.waiting[0] === second.hero ? inigo : ana, question.id);
    await expect.poll(openQuestion, { intervals: [20] }).not.toEqual(question);
  }

  const dragonWon = (await game.view()).winner === "dragon";
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText(
    dragonWon ? "Smoulder wins" : "You all win!",
  );
  await expect(
    ana.getByRole("heading", { name: dragonWon ? "Smoulder wins" : "You all win!" }),
  ).toBeVisible();
  await expect(
    inigo.getByRole("heading", { name: dragonWon ? "Gana Rescoldo" : "¡Ganáis todos!" }),
  ).toBeVisible();
  const entries = await game.entries();
  expect(entries.filter(({ kind }) => kind === "timer")).toEqual([]);
  expect((await game.desk()).refusals).toEqual([]);
});
