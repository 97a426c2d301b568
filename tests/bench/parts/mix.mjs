import { setTimeout as sleep } from "node:timers/promises";
import { inParallel, median, percentile, timed } from "../load.mjs";
import { recordBots } from "../mix/record.mjs";
import { newTally, Rerun } from "../mix/rerun.mjs";
import { stage } from "../mix/stage.mjs";
import { seconds, sized } from "../options.mjs";
import { atMost, count, figure, gamesOf, printTable } from "../report.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

// Bots think too slowly to play all these games at once, so each recording is used for several.
const MANY_GAMES = {
  presets: [...Array(7).fill("book"), "children"],
  copies: sized(8),
  heroes: 16,
  speed: 40,
};
const ONE_CROWD = { presets: ["book"], copies: 1, heroes: 200, speed: 20 };
const PLAYING_SECONDS = 7 * seconds;
// The copies of a recording must not send in step.
const BETWEEN_STARTS_MS = 17;

const KINDS = {
  "Taking resources, stars and artifacts": ["take_resource", "take_star", "take_artifact"],
  "Recruiting and buying": ["recruit", "buy_machine"],
  "Building, studying and trading": ["build", "study", "trade"],
  "Attacks and sieges": ["attack", "siege"],
  "Answers to a battle's questions": ["choose"],
  "Skills used on an enemy": ["use"],
  "Coming back after a defeat": ["return"],
};

async function playAgain(recordings) {
  const heraldo = await Heraldo.start();
  const tally = newTally();
  const games = [];
  await inParallel(recordings, 4, async (recording) => {
    const game = new Rerun(recording, await stage(heraldo, recording), tally);
    games.push(game);
    await game.connect();
  });
  const links = games.flatMap((game) => game.links);
  const bytesHeard = () => links.reduce((sum, link) => sum + link.bytesHeard, 0);

  const [cpuBefore, bytesBefore] = [heraldo.server.cpuMicroseconds(), bytesHeard()];
  const play = (game, index) => sleep(index * BETWEEN_STARTS_MS).then(() => game.play());
  const ms = await timed(() => Promise.all(games.map(play)));
  const [cpu, bytes] = [heraldo.server.cpuMicroseconds() - cpuBefore, bytesHeard() - bytesBefore];
  const memory = heraldo.server.peakMemory();
  await heraldo.server.stop();
  const entries = recordings.flatMap((recording) => recording.entries);
  return { ...tally, commands: tally.acks.length, entries, ms, cpu, bytes, memory };
}

function printCosts(runs) {
  const row = ({ name, commands, ms, cpu, acks, bytes, memory }) => [
    name,
    count(Math.round((commands * 1000) / ms)),
    figure(cpu / commands, "µs"),
    figure(median(acks), "ms"),
    figure(percentile(acks, 0.99), "ms"),
    figure(bytes / commands / 1000, "KB"),
    figure(memory, "MB"),
  ];
  printTable("Games as bots play them", [
    [
      "Games",
      "Commands a second",
      "CPU a command",
      "Ack, median",
      "99th percentile",
      "Sent a command",
      "Peak memory",
    ],
    ...runs.map(row),
  ]);
}

function printMix(runs) {
  const row = (name, amount) => [
    name,
    ...runs.map((each) => ((100 * amount(each)) / each.commands).toFixed(1)),
  ];
  const entriesRow = (name, fits) => row(name, ({ entries }) => entries.filter(fits).length);
  const named = Object.values(KINDS).flat();
  printTable("What that mix holds", [
    ["For each 100 commands", ...runs.map(({ name, commands }) => `${name}: ${count(commands)} commands`)],
    ...Object.entries(KINDS).map(([name, verbs]) =>
      entriesRow(name, ({ command }) => verbs.includes(command?.do)),
    ),
    entriesRow("Other commands", ({ kind, command }) => kind === "command" && !named.includes(command.do)),
    row("Of all these, sent by marshals", ({ byMarshals }) => byMarshals),
    row("Of all these, refused", ({ refusals }) => refusals),
    entriesRow("Besides: timers", ({ kind }) => kind === "timer"),
    row("Besides: reconnections with an outbox", ({ reconnections }) => reconnections),
    row("Besides: pings", ({ pings }) => pings),
  ]);
}

export async function run() {
  const settings = [MANY_GAMES, ONE_CROWD];
  const recorded = await Promise.all(settings.map((setting) => recordBots(setting, PLAYING_SECONDS)));
  const runs = [];
  for (const [index, { copies, heroes }] of settings.entries()) {
    const recordings = Array(copies).fill(recorded[index]).flat();
    runs.push({ name: gamesOf(recordings.length, heroes), ...(await playAgain(recordings)) });
  }
  printCosts(runs);
  printMix(runs);
  const { name, entries, memory } = runs[1];
  const battles = entries
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === "battle_began").length;
  return [atMost(`Peak memory as bots play: ${name}, ${count(battles)} battles`, memory, 30, "MB")];
}
