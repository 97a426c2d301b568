import { expect, PHONE, test } from "../support/fixtures";
import { button, confirm, dialog, panel, remedy, tab } from "./desk";
import { flawsOf, runningGame } from "./table";

test("a dispute comes with its entry and its remedy, and refused commands show", async ({
  server,
  openDesk,
}) => {
  const { game, arm, heroOf, Ana, Carlos, Dani } = await runningGame(server);
  await arm(Ana.hero, [5, 0, 0, 0, 0]);
  await Ana.do({ do: "attack", target: Carlos.hero });
  const page = await openDesk(game, PHONE);
  await expect(button(page, "Pause")).toBeVisible();
  await page.evaluate(() => {
    navigator.vibrate = () => document.body.toggleAttribute("data-buzzed", true);
  });
  const about = (await Carlos.view()).battle?.ref;
  await Carlos.do({ do: "call", kind: "dispute", about, text: "She never touched <me>" });
  await Dani.send({ do: "siege", city: "west" });
  await expect(page).toHaveTitle(/^\(1\)/);
  await expect(page.locator("body")).toHaveAttribute("data-buzzed");

  await tab(page, "Inbox");
  const call = page.getByRole("listitem").filter({ hasText: "Carlos disputes this" });
  await expect(call).toContainText(/She never touched <me>.*Ana attacks Carlos!/);
  expect(await flawsOf(page)).toEqual([]);
  await button(call, "Take back").click();
  await remedy(page, "Take back");
  await expect(call).toContainText("Taken back");
  expect(await heroOf(Carlos)).toMatchObject({ status: "active" });
  await button(call, "Dealt with").click();
  await expect(page.getByText("Nobody is calling.")).toBeVisible();
  expect((await Carlos.view()).me?.calls).toEqual([]);

  await page.getByText("Refused commands (1)").click();
  await expect(panel(page, "Inbox")).toContainText(/Dani tried to besiege a city.*Needs more regiments/);
});

test("announcements go to everyone, to a side or to one hero", async ({ server, openDesk }) => {
  const { game, Ana, Carlos, Dani } = await runningGame(server);
  await Dani.do({ do: "call", kind: "help" });
  const page = await openDesk(game);
  async function say(text: string) {
    await page.getByLabel("What to say").fill(text);
    await confirm(page, "Send");
  }
  await button(page, "Announce").click();
  await say("Water break");
  await button(page, "Announce").click();
  await button(dialog(page), "Evil").click();
  await say("Off the flowers");
  await button(page, "Reply").click();
  await say("On my way");

  const heard = [];
  for (const player of [Ana, Carlos, Dani]) {
    const { announcements, me } = await player.view();
    heard.push([...announcements, ...(me?.messages ?? [])].map(({ text }) => text));
  }
  expect(heard).toEqual([
    ["Water break"],
    ["Water break", "Off the flowers"],
    ["Water break", "Off the flowers", "On my way"],
  ]);
});

test("one tap stops everything and opens a roll call", async ({ server, openDesk }) => {
  const { game, Ana, Bea, Carlos } = await runningGame(server);
  await game.do({ do: "set_details", meeting_point: "The fountain" });
  await Carlos.do({ do: "take_resource", mine: 2 });
  await Ana.do({ do: "call", kind: "emergency", text: "A child is missing" });
  const page = await openDesk(game, PHONE);
  await expect(page.getByRole("alert")).toHaveText("Ana reports an emergency! A child is missing");
  await button(page, "Emergency stop").click();

  const roll = panel(page, "Roll call");
  await expect(roll).toContainText("0 of 4 are safe");
  expect(await Bea.view()).toMatchObject({ phase: "paused", emergency: { meeting_point: "The fountain" } });
  const row = (name: string) => roll.getByRole("listitem").filter({ hasText: name });
  await expect(row("Carlos")).toContainText(/(Connected|Last heard \d+ s ago) · last acted at Mine 2/);
  await Ana.do({ do: "report_safe" });
  await expect(row("Ana")).toContainText("Safe");
  await button(row("Bea"), "I can see them").click();
  await expect(roll.locator("strong")).toHaveText(["Carlos", "Dani", "Ana", "Bea"]);
  expect(await flawsOf(page)).toEqual([]);

  await page.getByLabel("Meeting point").fill("The north gate");
  await button(page, "Show it").click();
  await expect.poll(async () => (await Carlos.view()).emergency).toEqual({ meeting_point: "The north gate" });
  await button(page, "All clear").click();
  await expect(dialog(page)).toContainText("Not accounted for yet: 2.");
  await confirm(page, "All clear");
  await expect(button(page, "Resume")).toBeVisible();
  expect(await Bea.view()).toMatchObject({ phase: "paused", emergency: null });
});
