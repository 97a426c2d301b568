import { setTimeout as sleep } from "node:timers/promises";
import { Heraldo } from "../servers/heraldo.mjs";

// Bots glance at their view only once a second, however fast they walk.
const SECONDS_TO_ANSWER = 5;

/** The same commands then give the same game under any seed: the bots type a battle's rolls. */
const withoutChance = (rules) => ({
  ...rules,
  table_dice: true,
  dice: { recruits: [0, 0, 0, 0, 0], recruits_flat: [14, 10, 7, 3, 1], success: 101 },
  banned_skills: [...new Set([...rules.banned_skills, "diplomacy"])],
});

function quickened(rules, speed) {
  const divided = (times) =>
    Object.fromEntries(Object.entries(times).map(([key, time]) => [key, time / speed]));
  return {
    ...rules,
    bot_speed: speed,
    time_limit: 0,
    seconds: { ...divided(rules.seconds), question: SECONDS_TO_ANSWER },
    cooldowns: divided(rules.cooldowns),
  };
}

async function entriesAfter(game, first) {
  const entries = [];
  for (;;) {
    const page = await game.call(`entries?limit=500&after=${first + entries.length}`);
    entries.push(...page.entries);
    if (first + entries.length >= page.last) return entries;
  }
}

async function recordGame(heraldo, heroes, rules, seconds) {
  const game = await heraldo.createGame(heroes, rules);
  await game.rule({ do: "deal" });
  await game.rule({ do: "start" });
  const { view } = await game.call("view");
  const { entry } = await game.lastEntry();
  await Promise.all(game.players.map(({ hero }) => game.call("bots", { hero, bot: true }, "PUT")));
  await sleep(seconds * 1000);
  return { rules, opening: view, entries: await entriesAfter(game, entry) };
}

/** Lets the server's own bots play a game of each of these presets. Gives its rules, first view and entries. */
export async function recordBots({ presets, heroes, speed }, seconds) {
  const heraldo = await Heraldo.start();
  const known = (await heraldo.call("rulesets")).heroes.presets;
  const record = (preset) =>
    recordGame(heraldo, heroes, quickened(withoutChance(known[preset]), speed), seconds);
  const recordings = await Promise.all(presets.map(record));
  await heraldo.server.stop();
  return recordings;
}
