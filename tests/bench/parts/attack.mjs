import { inParallel, median } from "../load.mjs";
import { sized } from "../options.mjs";
import { atMost, figure, gamesOf, printTable } from "../report.mjs";
import { Heraldo } from "../servers/heraldo.mjs";
import { PATCH_DEPTH } from "../servers/link.mjs";

const HEROES = 200;
const OUT_OF_PLAY = [0, 30, 80];
const REPEATS = 5;
const ROUTS = 3;
const reason = "For the benchmark";

/** A game in which every hero has an army and one enemy to fight. */
class Battlefield {
  outOfPlay = 0;
  #patchBytes = 0;

  static async start(heraldo, patchDepth) {
    const game = await heraldo.startGame(HEROES);
    await inParallel(game.players, 16, ({ hero }) =>
      game.rule({ do: "correct_hero", hero, army: [14, 10, 7, 0, 0], reason }),
    );
    await game.openLinks(patchDepth);
    return new Battlefield(game);
  }

  constructor(game) {
    this.game = game;
    this.good = game.players.filter(({ side }) => side === "good");
    this.evil = game.players.filter(({ side }) => side === "evil");
    for (const { link } of game.players) {
      link.onPatch = (patch) => {
        this.#patchBytes += patch.length;
      };
    }
  }

  /** The next two fight to the end, and give the default answers. Resolves with the heroes who left play. */
  async fight(afterAttack) {
    const pair = [this.good.pop(), this.evil.pop()];
    await pair[0].link.send({ do: "attack", target: pair[1].hero });
    await afterAttack?.();
    const events = [];
    for (let answered = 0; ; answered++) {
      events.push(...(await this.game.lastEntry()).events);
      const asked = events.filter(({ type }) => type === "question_asked")[answered];
      if (!asked) return events.filter(({ type }) => type === "left_play").map(({ hero }) => hero);
      const { kind, fallback } = asked.question;
      const answer = kind === "deploy" ? { deploy: fallback } : { tier: fallback[0] };
      await pair.find(({ hero }) => hero === asked.hero).link.send({ do: "choose", ...answer });
    }
  }

  /** In KB. The loser is put back, so that as many are out of play as before. */
  async weighFight() {
    const before = await this.#kilobytesSent();
    let attack;
    const losers = await this.fight(async () => {
      attack = (await this.#kilobytesSent()) - before;
    });
    const battle = (await this.#kilobytesSent()) - before;
    for (const hero of losers) await this.game.rule({ do: "bench", hero, benched: false, reason });
    return { attack, battle };
  }

  /** The next one to be attacked gets one regiment, and something to lose. */
  async loadNextTarget() {
    const { hero, link } = this.evil.at(-1);
    await this.game.rule({ do: "correct_hero", hero, army: [1, 0, 0, 0, 0], reason });
    await link.send({ do: "take_resource", mine: 1 });
    await link.send({ do: "take_artifact" });
  }

  // A pong comes after every patch that was sent before it.
  async #kilobytesSent() {
    await Promise.all(this.game.players.map(({ link }) => link.ping()));
    return this.#patchBytes / 1000;
  }
}

async function measure(games, patchDepth) {
  const heraldo = await Heraldo.start();
  const weights = OUT_OF_PLAY.map(() => []);
  const routs = [];
  await inParallel(Array(games).keys(), 2, async () => {
    const field = await Battlefield.start(heraldo, patchDepth);
    for (const [stage, out] of OUT_OF_PLAY.entries()) {
      while (field.outOfPlay < out) field.outOfPlay += (await field.fight()).length;
      for (let repeat = 0; repeat < REPEATS; repeat++) weights[stage].push(await field.weighFight());
    }
    for (let repeat = 0; repeat < ROUTS; repeat++) {
      await field.loadNextTarget();
      routs.push((await field.weighFight()).attack);
    }
  });
  const memory = heraldo.server.peakMemory();
  await heraldo.server.stop();
  const medians = (what) => weights.map((fights) => median(fights.map((fight) => fight[what])));
  const name = `${gamesOf(games, HEROES)}${patchDepth ? "" : ", older clients"}`;
  // The dice decide whether the loot comes with the attack or after a question, so a median would say little.
  const rout = Math.max(...routs);
  return { name, games, attack: medians("attack"), battle: medians("battle"), rout, memory };
}

export async function run() {
  const [usual, older, tenfold] = [
    await measure(1, PATCH_DEPTH),
    await measure(1, null),
    await measure(sized(10), PATCH_DEPTH),
  ];
  const all = [usual, older, tenfold];
  const row = (name, cell) => [name, ...all.map(cell)];
  const rowsOf = (name, what) =>
    OUT_OF_PLAY.map((out, stage) =>
      row(`${name}, ${out} out of play`, (each) => figure(each[what][stage], "KB")),
    );
  printTable(`What a fight sends to the ${HEROES} phones of its game`, [
    row("What", ({ name }) => name),
    ...rowsOf("The attack", "attack"),
    ...rowsOf("Its whole battle", "battle"),
    row("The largest attack for loot", ({ rout }) => figure(rout, "KB")),
    row("Peak memory", ({ memory }) => figure(memory, "MB")),
  ]);
  const targets = [usual, tenfold].flatMap(({ name, games, attack, battle, memory }) => [
    atMost(`An attack, however many are out: ${name}`, Math.max(...attack), 100, "KB"),
    atMost(`Its whole battle: ${name}`, Math.max(...battle), 100, "KB"),
    atMost(`Peak memory with battles: ${name}`, memory, 30 * games, "MB"),
  ]);
  return [...targets, atMost("The largest attack for loot", Math.max(usual.rout, tenfold.rout), 100, "KB")];
}
