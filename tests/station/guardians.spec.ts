import { button, press, region } from "../phone/phone";
import { dialog, panel } from "../referee/desk";
import { expect, test } from "../support/fixtures";
import { acts, camp, lastAct, openStation, pick, serve, waits } from "./station";

const name = "<b>{x}'=1+1 troll";

test("a guardian is made on the desk, printed, beaten at its station and taken back", async ({
  server,
  openDevice,
  openDesk,
}) => {
  const { game, arm, heroOf, start } = await camp(server, 4);
  const referee = await openDesk(game);
  await referee.getByRole("navigation", { name: "Steps" }).getByRole("button", { name: "Rules" }).click();
  await referee.getByRole("button", { name: /^Make it your own/ }).click();
  await button(referee.getByRole("navigation", { name: "Your own game" }), "Guardians").click();
  await button(referee, "Add a guardian").click();
  await dialog(referee).getByLabel("Name").fill(name);
  await dialog(referee).getByLabel("Bonus").fill("-101");
  await expect(dialog(referee)).toContainText("Bonus: a whole number from -100 to 100.");
  await dialog(referee).getByLabel("Bonus").fill("-100");
  await expect(dialog(referee)).toContainText(/A beginner\s*100/);
  await button(dialog(referee), "Save the guardian").click();
  await expect(panel(referee, "Guardians")).toContainText(name);

  await referee.goto(`/print?game=${game.game}&parts=guardians`);
  await expect(referee.locator(".guardian-sign")).toContainText(`${name}Army: 12 × Tier 1`);

  await start();
  await arm(1, [5, 3, 0, 0, 0]);
  await arm(2, [5, 0, 0, 0, 0]);
  const { page } = await openStation(game, openDevice, "guardian:g1");
  await expect(waits(page)).toContainText("On guard");
  await serve(page, 1, "Challenge!");
  await press(button(page.getByRole("group", { name: /Ana: You won!/ }), "5 × Pikeman"));
  await expect(region(page, "Verdict")).toContainText(/Ana: Victory!.*Your prize: 1 resource and 1 artifact/);
  await expect(waits(page)).toContainText(/Back in (10:00|9:\d\d)/);
  await button(page, "Next child").tap();
  await pick(page, 2);
  await expect(button(acts(page), "Challenge!")).toHaveAttribute("aria-disabled", "true");

  await button(lastAct(page), "Take back").tap();
  await expect(waits(page)).toContainText("On guard");
  expect(await heroOf(1)).toMatchObject({ level: 1, artifacts: 0, army: [5, 3, 0, 0, 0] });
});
