import { expect, PHONE, test } from "../support/fixtures";
import { button, dialog, journalRow, panel, tab } from "./desk";
import { flawsOf, runningGame } from "./table";

test("a denied or unanswered claim is settled with one tap, and goes on paper until then", async ({
  server,
  openDesk,
}) => {
  const rules = { field_fights: true, seconds: { claim: 0 } };
  const { game, arm, heroOf, Ana, Bea, Carlos, Dani } = await runningGame(server, rules);
  await arm(Ana.hero, [5, 3, 0, 0, 0]);
  await Ana.do({ do: "claim_win", target: Carlos.hero, tier: 2 });
  await Bea.do({ do: "claim_win", target: Dani.hero });
  await Carlos.do({ do: "take_resource", mine: 1 }, { do: "build", city: "east", building: "walls" });
  await Carlos.do({ do: "deny_claim", target: Ana.hero });
  const page = await openDesk(game, PHONE);
  await expect(page).toHaveTitle(/^\(2\)/);
  await tab(page, "Inbox");
  const card = (text: string) => panel(page, "Inbox").getByRole("listitem").filter({ hasText: text });
  await expect(card("Ana claims a win over Carlos")).toContainText(/Carlos denies it.*Wood elf/);
  await expect(card("Bea claims a win over Dani")).toContainText("Dani has not answered");
  expect(await flawsOf(page)).toEqual([]);

  await button(page, "Ana won").click();
  await expect(card("Ana claims")).toBeHidden();
  expect(await heroOf(Ana)).toMatchObject({ level: 2, army: [5, 0, 0, 0, 0] });
  expect(await heroOf(Carlos)).toMatchObject({ status: "defeated", work: null });
  await button(page, "Dismiss").click();
  await expect(page.getByText("Nobody is calling.")).toBeVisible();
  expect(await heroOf(Dani)).toMatchObject({ status: "active" });

  await tab(page, "Journal");
  const fight = journalRow(page, "Ana beat Carlos in a field fight");
  await expect(fight).toContainText("not the server's");
  await button(fight, "Take back").click();
  await expect(dialog(page)).toContainText(/Claims a win over Carlos.*Carlos denies it/);
  await page.keyboard.press("Escape");

  await Dani.do({ do: "claim_win", target: Bea.hero });
  await expect(page).toHaveTitle(/^\(1\)/);
  await server.kill();
  await button(page, "Go on with paper").click();
  await expect(page.getByRole("article").filter({ hasText: "Wins claimed" })).toContainText(
    /not the server's.*Dani claims a win over Bea/,
  );
});
