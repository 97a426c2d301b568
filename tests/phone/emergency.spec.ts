import { fillDisk, freeDisk } from "../server/machine";
import { expect, park, test } from "./park";
import { button, heading, noSignal, tap, toast } from "./phone";

test("a call and a safe mark made with no signal outlive their tab, but not their emergency", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana } = await park(server);
  const isSafe = async () => (await game.desk()).seats[Ana.hero]?.safe;
  let page = await openPhone(Ana, wifi.route);
  async function loadAgainInReach(meanwhile?: () => Promise<void>) {
    const context = page.context();
    await page.close();
    await meanwhile?.();
    wifi.restore();
    page = await context.newPage();
    await page.goto("/");
  }

  await game.do({ do: "stop_all" });
  await expect(heading(page, "Stop the game")).toBeVisible();
  wifi.cut();
  await tap(page, "Ana is safe");
  await tap(page, "I need help", "Emergency");
  await expect(page.getByText("not delivered yet")).toBeVisible();
  await loadAgainInReach();
  await expect(page.getByText("The referee has your emergency call.")).toBeVisible();
  await expect.poll(isSafe).toBe(true);

  await tap(page, "Undo: Ana is not safe yet");
  await expect(button(page, "Ana is safe")).toBeVisible();
  await expect.poll(isSafe).toBe(false);

  wifi.cut();
  await tap(page, "Ana is safe");
  await expect(noSignal(page)).toBeVisible();
  await loadAgainInReach(() => game.do({ do: "all_clear" }, { do: "stop_all" }));
  await expect(button(page, "Ana is safe")).toBeEnabled();
  expect(await isSafe()).toBe(false);
  expect((await game.desk()).calls).toMatchObject([{ kind: "emergency" }]);
});

test("an emergency reaches a removed player's muted phone, with its announcements, on a full disk", async ({
  server,
  openPhone,
}) => {
  const { game, Ana } = await park(server);
  await game.do({ do: "correct_hero", hero: Ana.hero, skills: [], reason: "Muster" });
  const page = await openPhone(Ana, { viewport: { width: 360, height: 640 } });
  await tap(page, "Settings");
  await page.getByLabel("Mute the alerts").check();
  await tap(page, "Close");
  await tap(page, "West City");
  await game.do({ do: "announce", text: "Lunch at two" }, { do: "remove", hero: Ana.hero, reason: "Tired" });
  await expect(heading(page, "Left the game")).toBeVisible();
  await expect(button(page, /^Pick/)).toBeHidden();
  await tap(page, "Allies");
  await expect(page.getByText("You are no longer on a side.")).toBeVisible();

  // An iPhone, whose silent switch mutes all but `playback`.
  const phone = await page.evaluateHandle(() => {
    const state = { audioSession: { type: "auto" }, heard: 0 };
    Object.assign(navigator, { audioSession: state.audioSession });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      if (state.audioSession.type === "playback") state.heard++;
      start.call(this, when);
    };
    return state;
  });
  await game.do({ do: "stop_all" }, { do: "announce", text: "Keep off the road" });
  await expect(heading(page, "Stop the game")).toBeVisible();
  await expect(page.getByText("Keep off the road")).toBeInViewport();
  await expect(page.getByText("Lunch at two")).toBeHidden();
  await expect.poll(() => phone.evaluate(({ heard }) => heard)).toBeGreaterThan(0);

  fillDisk(server);
  await tap(page, "I need help", "Emergency");
  await expect(toast(page)).toContainText("Delivered, but not saved yet");
  await expect(page.getByText("The referee has your emergency call.")).toBeVisible();
  freeDisk(server);
  await game.do({ do: "all_clear" });
  await expect.poll(() => phone.evaluate(({ audioSession }) => audioSession.type)).toBe("auto");
  await expect(page.getByText("Keep off the road")).toBeHidden();
});
