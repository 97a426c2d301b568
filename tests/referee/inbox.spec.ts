import { fillDisk, freeDisk } from "../server/machine";
import { expect, PHONE, test } from "../support/fixtures";
import { button, confirm, confirmCorrection, dialog, panel, tab } from "./desk";
import { flawsOf, runningGame } from "./table";

test("a dispute comes with its entry and its confirmCorrection, and refused commands show", async ({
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
    OscillatorNode.prototype.start = () => document.body.toggleAttribute("data-rang", true);
    OscillatorNode.prototype.stop = () => {};
    // As a player's page in this browser would leave it.
    localStorage.setItem("heraldo.v1.muted", "true");
  });
  await tab(page, "Players");
  const about = (await Carlos.view()).battle?.ref;
  await Carlos.do({ do: "call", kind: "dispute", about, text: "She never touched <me>" });
  await Dani.send({ do: "siege", city: "west" });
  await game.send({ do: "set_rules", rules: {} });
  await expect(page).toHaveTitle(/^\(1\)/);
  await expect(page.locator("body")).toHaveAttribute("data-buzzed");
  await expect(page.locator("body")).toHaveAttribute("data-rang");

  await tab(page, "Inbox");
  const call = page.getByRole("listitem").filter({ hasText: "Carlos disputes this" });
  await expect(call).toContainText(/She never touched <me>.*Ana attacks Carlos!/);
  expect(await flawsOf(page)).toEqual([]);
  await button(call, "Take back").click();
  await confirmCorrection(page, "Take back");
  await expect(call).toContainText("Taken back");
  expect(await heroOf(Carlos)).toMatchObject({ status: "active" });
  await button(call, "Dealt with").click();
  await expect(page.getByText("Nobody is calling.")).toBeVisible();
  expect((await Carlos.view()).me?.calls).toEqual([]);
  await page.getByText("Closed calls (1)").click();
  await expect(call).toContainText("She never touched <me>");
  await button(call, "Reopen").click();
  await expect(button(call, "Dealt with")).toBeVisible();
  expect((await Carlos.view()).me?.calls).toHaveLength(1);

  await page.getByText("Refused commands (2)").click();
  await expect(panel(page, "Inbox")).toContainText(/Dani tried to besiege a city.*Needs more regiments/);
  await expect(panel(page, "Inbox")).toContainText(/tried to change the house rules.*already started/);

  // A finger comes down on Pause, and lifts from the Resume that has taken its place.
  const spot = await button(page, "Pause").boundingBox();
  const touch = { clientX: (spot?.x ?? 0) + 20, clientY: (spot?.y ?? 0) + 20, detail: 1 };
  await button(page, "Pause").dispatchEvent("pointerdown", touch);
  await game.do({ do: "pause" });
  await expect(button(page, "Resume")).toBeEnabled();
  const pressed = await button(page, "Resume").evaluate((resume, at) => {
    let reached = false;
    resume.addEventListener("click", () => {
      reached = true;
    });
    resume.dispatchEvent(new MouseEvent("click", { ...at, bubbles: true, cancelable: true }));
    return reached;
  }, touch);
  expect(pressed).toBe(false);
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
  const { game, Ana, Bea, Carlos, Dani } = await runningGame(server);
  await game.do({ do: "set_details", meeting_point: "The fountain" });
  await Carlos.do({ do: "take_resource", mine: 2 });
  await Ana.do({ do: "call", kind: "emergency", text: "A child is missing" });
  const page = await openDesk(game, PHONE);
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
  await expect(button(page, "Pause")).toBeVisible();
  await page.reload();
  await expect.poll(() => page.evaluate("navigator.audioSession.type")).toBe("playback");
  await expect(page.getByRole("alert")).toHaveText("Ana reports an emergency! A child is missing");
  await page.mouse.wheel(0, 2000);
  await expect(page.getByRole("heading", { level: 1 })).not.toBeInViewport();
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await button(page, "Announce").click();
  // Only what nothing covers can be pointed at.
  await page.getByRole("alert").hover();
  await button(dialog(page), "Cancel").click();
  await tab(page, "Journal");
  await button(page, "Emergency stop").click();

  const roll = panel(page, "Roll call");
  await expect(roll).toContainText("0 of 4 are safe");
  expect(await Bea.view()).toMatchObject({ phase: "paused", emergency: { meeting_point: "The fountain" } });
  const row = (name: string) => roll.getByRole("listitem").filter({ hasText: name });
  await expect(row("Carlos")).toContainText(/(Connected|Last heard \d+ s ago) · last acted at Mine 2/);
  const places = () =>
    roll
      .locator("strong")
      .evaluateAll((names: HTMLElement[]) =>
        names.map((name) => [name.textContent, Math.round(name.getBoundingClientRect().top + scrollY)]),
      );
  const atFirst = await places();
  await Bea.do({ do: "call", kind: "emergency", text: "Here, by the pond" });
  await expect(page.getByText("Bea reports an emergency!")).toBeInViewport();
  await expect(page.getByText("+1 more")).toBeInViewport();
  await button(page, "See").click();
  await expect(page.getByText("Ana reports an emergency")).toBeInViewport();
  await button(page, "Roll call").click();
  await Ana.do({ do: "report_safe" });
  await expect(row("Ana")).toContainText("Safe");
  await button(row("Bea"), "I can see them").click();
  await expect(roll).toContainText("2 of 4 are safe");
  expect(await places()).toEqual(atFirst);
  await button(row("Ana"), "Remove the mark").click();
  await expect(roll).toContainText("1 of 4 is safe");
  await button(row("Ana"), "I can see them").click();
  await expect(roll).toContainText("2 of 4 are safe");
  await button(roll, "Put the missing first").click();
  await expect(roll.locator("strong")).toHaveText(["Carlos", "Dani", "Ana", "Bea"]);
  expect(await flawsOf(page)).toEqual([]);

  await page.getByLabel("Meeting point").fill("The north gate");
  await button(page, "Show it").click();
  await expect.poll(async () => (await Carlos.view()).emergency).toEqual({ meeting_point: "The north gate" });

  // People count, whoever plays their hero and whether or not they still play. Added bots do not.
  const path = { game: game.game };
  await game.client.call("PUT /api/games/{game}/bots", { path, body: { hero: Carlos.hero, bot: true } });
  await game.client.call("POST /api/games/{game}/bots", { path, body: { count: 1 } });
  await game.do({ do: "remove", hero: Dani.hero, reason: "Tired" }, { do: "add_hero", name: "Eva" });
  await expect(roll).toContainText("2 of 5 are safe");
  await expect(row("Carlos")).toContainText("A bot plays for them");
  await expect(row("Dani")).toContainText("Removed from the game");
  await button(row("Dani"), "I can see them").click();
  await expect(roll).toContainText("3 of 5 are safe");
  await game.do({ do: "add_hero", name: "Fede" });
  await expect(roll).toContainText("3 of 6 are safe");
  const heroNamed = async (name: string) =>
    Object.entries((await game.desk()).seats).find(([, seat]) => seat.name === name)?.[0] ?? "";
  await game.do({ do: "remove", hero: await heroNamed("Fede"), reason: "Never came" });
  await expect(roll).toContainText(/3 of 5 are safe.*Not counted.*Fede/);
  await expect(button(page, "Resume")).toBeHidden();

  await button(page, "All clear").click();
  await expect(dialog(page)).toContainText("Not accounted for yet: 2.");
  await confirm(page, "All clear");
  await expect(button(page, "Resume")).toBeVisible();
  expect(await Bea.view()).toMatchObject({ phase: "paused", emergency: null });

  // Someone with no phone, for whom the referee has acted, did come.
  const Eva = await heroNamed("Eva");
  await game.do({ do: "resume" }, { do: "take_star", as: Eva });
  await game.do({ do: "remove", hero: Eva, reason: "Tired" }, { do: "stop_all" });
  await expect(roll).toContainText(/0 of 5 are safe.*Not counted[^:]*: Fede$/);
});

test("with a full disk the referee is told that a stop and an announcement got through", async ({
  server,
  openDesk,
}) => {
  const { game, Ana } = await runningGame(server);
  const page = await openDesk(game);
  await expect(button(page, "Pause")).toBeVisible();
  fillDisk(server);
  await button(page, "Emergency stop").click();
  await expect(panel(page, "Roll call")).toBeVisible();
  const notice = page.getByText("Delivered, but not saved yet");
  await expect(notice).toBeInViewport();
  await button(page, "Announce").click();
  await page.getByLabel("What to say").fill("Stay together");
  await confirm(page, "Send");
  expect((await Ana.view()).announcements).toMatchObject([{ text: "Stay together" }]);
  freeDisk(server);
  await expect(notice).toBeHidden();
});

test("arrivals wait in the inbox, and a hero on the wrong phone is signed out", async ({
  server,
  openDesk,
}) => {
  const { game } = await runningGame(server);
  await game.do({ do: "add_hero", name: "Eva", side: "good" });
  const eva = Object.entries((await game.desk()).seats).find(([, { name }]) => name === "Eva")?.[0];
  const join = (body: object) =>
    server.client().request("POST", "/api/join", { code: game.joinCode, ...body });
  const impostor = server.client(((await join({ claim: eva })).json as { token: string }).token);
  const page = await openDesk(game);
  const card = (text: string) => panel(page, "Inbox").getByRole("listitem").filter({ hasText: text });

  await expect(card("A phone now plays as Eva")).toContainText("badge 5 · Good");
  await button(card("Eva"), "Sign out").click();
  await confirm(page, "Sign out");
  expect((await impostor.request("GET", "/api/me")).status).toBe(401);

  await tab(page, "Game");
  await page.getByLabel("Latecomers wait for my approval").check();
  await expect.poll(async () => (await game.desk()).details.approve_arrivals).toBe(true);
  const namesake = { name: "ána", id: "a".repeat(24) };
  const fede = { name: "Fede", id: "f".repeat(24) };
  for (const each of [namesake, fede]) expect((await join(each)).json).toMatchObject({ code: "waiting" });
  await expect(button(card("ána asks to join"), "See Ana #1")).toBeVisible();
  expect(await flawsOf(page)).toEqual([]);
  await expect(page.getByRole("banner").getByRole("img", { name: /^Inbox: \d/ })).toBeVisible();
  await button(page, "Emergency stop").click();
  await expect(panel(page, "Roll call")).toContainText(/Waiting to join.*ána and Fede/);
  await page.getByRole("region", { name: "Journal" }).getByRole("listitem").last().scrollIntoViewIfNeeded();
  await expect(card("ána asks to join")).toBeInViewport();
  await button(card("ána asks to join"), "Turn away").click();
  await expect(card("ána asks to join")).toBeHidden();
  await button(card("Fede asks to join"), "Let in").click();
  await expect(card("Fede asks to join")).toBeHidden();
  expect((await join(namesake)).json).toMatchObject({ code: "turned_away" });
  expect((await join(fede)).status).toBe(200);
});
