import { expect, test } from "../phone/park";
import { news, noSignal, outcomes, button as phoneButton, read, region, tap } from "../phone/phone";
import { logOf, verify } from "../replay/logs";
import { openStation } from "../station/station";
import { skipTime } from "../support/time";
import { button, confirm, dialog, journalRow, panel } from "./desk";
import { flawsOf, runningGame } from "./table";

const awkward = "<b>{x}'=1+1";

test("events are laid out in the set-up, proclaimed from the table, and shown everywhere", async ({
  server,
  game,
  openDesk,
  openPhone,
  openDevice,
}) => {
  const desk = await openDesk(game);
  await desk.getByRole("button", { name: /^Make it your own/ }).click();
  await button(desk.getByRole("navigation", { name: "Your own game" }), "Events").click();
  await button(desk, "Write your own").click();
  await dialog(desk).getByLabel("Title").fill(awkward);
  await dialog(desk).getByLabel("Effect").selectOption("work");
  await dialog(desk).getByLabel("Minute of the game").fill("0");
  await confirm(desk, "Add to the timeline");
  await button(desk, "Red moon").click();
  await confirm(desk, "Add to the timeline");
  const timeline = desk.getByRole("list", { name: "Timeline" });
  await timeline.getByRole("button", { name: /Red moon/ }).click();
  await dialog(desk).getByLabel("Minute of the game").fill("45");
  await confirm(desk, "Save the changes");
  await expect(timeline.getByRole("listitem")).toHaveText([/^0:00<b>.*half the time/, /^45:00Red moon/]);

  const { Ana } = await game.seat({ Ana: "good", Carlos: "evil" });
  const phone = await openPhone(Ana);
  const { page: station } = await openStation(game, openDevice, "city:west");
  const screen = await openDevice();
  await screen.goto(`/screen?game=${game.game}&watch=${(await game.desk()).watch_key}`);
  await expect(phone.getByText("West City")).toBeVisible();
  expect(await Ana.view()).not.toHaveProperty("proclamations");
  await game.do({ do: "start" });
  await read(phone, `Event: ${awkward} · New work takes half the time`);

  await button(panel(desk, "Events"), "Half-time").click();
  await confirm(desk, "Proclaim now");
  for (const page of [phone, station, screen]) {
    await expect(panel(page, `Event: ${awkward}`)).toContainText("New work takes half the time");
    await expect(panel(page, "Event: Half-time").getByRole("timer")).toHaveText(/^(5:00|4:\d\d)$/);
  }
  await expect(journalRow(desk, "The event “Half-time” begins. Truce")).toBeVisible();
  expect(await flawsOf(desk)).toEqual([]);
  await read(phone, "Lower your swords");
  await tap(phone, "West City", "Build");
  await expect(dialog(phone)).toContainText("1 min");

  await timeline.getByRole("button", { name: /Half-time/ }).click();
  await confirm(desk, "End the event now");
  await expect(panel(screen, "Event: Half-time")).toBeHidden();
  await timeline.getByRole("button", { name: /Red moon/ }).click();
  await button(dialog(desk), "Call off the event").click();
  await expect(dialog(desk)).toContainText("No player has heard of it.");
  await confirm(desk, "Call off the event");
  await expect(timeline.getByRole("listitem")).toHaveCount(2);

  await game.do({ do: "end" });
  expect(verify(await logOf(server, game.game)).status).toBe(0);
  const replay = await server.referee.call("GET /api/games/{game}/replay", { path: { game: game.game } });
  expect(JSON.stringify(replay.story)).toContain("Half-time");
});

test("out of reach, an event runs out by the phone's clock, and a closed mine sends a resource back", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana } = await runningGame(server);
  await game.do({ do: "proclaim", title: "Parley", effect: { kind: "truce" }, seconds: 600 });
  const phone = await openPhone(Ana, wifi.route);
  await expect(region(phone, "Event: Parley")).toBeVisible();
  wifi.cut();
  await expect(noSignal(phone)).toBeVisible();
  await game.do({ do: "proclaim", title: "Flood", effect: { kind: "close_mine", mine: 1 }, seconds: 600 });
  await tap(phone, /^Take/, "Mine 1");
  wifi.restore();
  await expect(news(phone)).toContainText("Event: Flood · Mine 1 is closed");
  await expect(outcomes(phone).first()).toContainText("This mine is closed for now");

  wifi.cut();
  await expect(noSignal(phone)).toBeVisible();
  await skipTime(phone, 11 * 60_000);
  await expect(region(phone, "Event: Parley")).toBeHidden();
  await expect(phoneButton(phone, "West City")).toBeVisible();
});

test("a rewound event is news again, and a void's preview names it", async ({
  server,
  openDesk,
  openPhone,
}) => {
  const { game, Ana } = await runningGame(server);
  const phone = await openPhone(Ana);
  await expect(phoneButton(phone, "West City")).toBeVisible();
  await game.do({ do: "pause" });
  const { time_ms } = await game.view();
  const at_seconds = (time_ms + 50) / 1000;
  await game.do({ do: "proclaim", title: "Parley", effect: { kind: "truce" }, seconds: 600, at_seconds });
  await game.do({ do: "resume" });
  await read(phone, "Event: Parley");
  await phone.reload();
  await expect(region(phone, "Event: Parley")).toBeVisible();
  await expect(news(phone)).toBeHidden();

  await game.do({ do: "rewind", time_ms, reason: "A muddle" });
  await expect(region(phone, "Event: Parley")).toBeHidden();
  await game.do({ do: "resume" });
  await read(phone, "Event: Parley");

  const desk = await openDesk(game);
  await button(journalRow(desk, "“Parley” is planned"), "Take back").click();
  await expect(panel(desk, "What changes")).toContainText(/Event: Parley: running until .* → none/);
});
