import { createQuest, runningQuest } from "../quest/table";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import type { Server } from "../support/server";
import { runningGame } from "./table";
import { Tour } from "./tour";

// A tour is mostly waiting, so several go at once and share out what every desk has.
const ofPlay = /^(A player|Take back|Add a player|Correct|Mine|Stars|Artifacts|One of: Whom|Show older)/;
const ofTheBar = /^(Announce|Emergency stop|Game$|Table$|Players$)/;
const ofSetUp = /^(Import a roster|Fill seats|Next:|#\. |Set-up)/;
const ofTheHall = /^All games/;
const ofTheServer =
  /^(Use another|Back up|Download a backup|Change the folder|Make a link|Español|Dark theme|Check for|Stop Heraldo|Copy its|Set up a spare)/;

/** Paused, so that nothing but the taps changes it. */
async function battlesUnderWay(server: Server) {
  const { game, arm, Bea, Carlos, Dani } = await runningGame(server, {
    time_limit: 3600,
    seconds: { question: 600 },
  });
  await game.do({ do: "add_hero", name: "Eva", side: "good" });
  const eva = Object.entries((await game.view()).heroes).find(([, { name }]) => name === "Eva")?.[0] ?? "";
  for (const [attacker, target] of [
    [Carlos, Bea.hero],
    [Dani, eva],
  ] as const) {
    await arm(attacker.hero, [5, 3, 0, 0, 0]);
    await attacker.do({ do: "attack", target });
  }
  await Bea.do({ do: "call", kind: "help" });
  await game.do({ do: "pause" });
  return game;
}

/** Two of everything, so that a second tap finds a row that has moved up. */
async function fullInbox(server: Server) {
  const { game, Bea, Dani } = await runningGame(server);
  for (const caller of [Bea, Dani]) await caller.do({ do: "call", kind: "help" });
  for (const name of ["Eva", "Fede"]) await game.join(name);
  await game.do({ do: "set_details", approve_arrivals: true });
  for (const name of ["Gil", "Hugo", "Inés"]) {
    await server.client().request("POST", "/api/join", { code: game.joinCode, name, id: name.repeat(8) });
  }
  return game;
}

async function lobby(game: Game<unknown>) {
  for (const name of ["Ana", "Bea", "Carlos"]) await game.join(name);
  return game;
}

/** The tours must have come at least this far. */
const deeds = `
  set_rules set_details add_hero deal start pause resume announce stop_all report_safe all_clear close_call
  reopen_call answer_arrival sign_out renew_codes lend rename bench change_side remove correct_hero correct_city
  refill_mine retire_prop settle_battle set_time_limit void rewind end set_care`;
const requests = ["POST games", "DELETE games", "POST afresh", "POST bots", "PUT bots", "DELETE assistants"];

test("every control of the desk, tapped twice on one spot, acts once", async ({ server, openDesk }) => {
  test.slow();
  async function tour(game: Game<unknown> | undefined, elsewhere: RegExp[], done: string[] = []) {
    const page = await openDesk(game, { reducedMotion: "reduce" });
    await expect(page.getByText(game ? /Ana\b/ : "After the park").first()).toBeVisible();
    return new Tour(page, game, elsewhere).go(done);
  }

  const tours = await Promise.all([
    battlesUnderWay(server).then((game) => tour(game, [ofTheBar, ofTheHall, /^(Resume|Reply|Dealt with)/])),
    fullInbox(server).then((game) => tour(game, [ofPlay, ofSetUp, ofTheServer, ofTheHall, /^See player/])),
    Game.create(server)
      .then(lobby)
      .then((game) => tour(game, [ofPlay, ofTheBar, ofTheHall])),
    createQuest(server)
      .then(lobby)
      .then((game) => tour(game, [ofPlay, ofTheBar, ofTheHall, /^(Fill seats|Next: (?!Join))/])),
  ]);
  const tapped = () => tours.flatMap((each) => [...each.tapped]);
  // The list of games goes last: it deletes the newest, and opens the one before.
  await runningQuest(server);
  await Game.create(server);
  tours.push(await tour(undefined, [], tapped()));

  const seen = tours.flatMap((each) => [...each.seen]);
  expect(
    seen.filter((kind) => !tapped().includes(kind)),
    "controls that no tour took",
  ).toEqual([]);
  const sent = tours.flatMap((each) => each.sent);
  expect([...deeds.trim().split(/\s+/), ...requests].filter((each) => !sent.includes(each))).toEqual([]);
});
