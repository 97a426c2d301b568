// The fight card's arithmetic against the real server's. Two cards fight each other, knowing only what the other
// shows, and the server then fights the same battle with the same dice.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { HeroesView, HouseRules, Per, Side, Skill, When } from "../../web/src/generated/protocol";
import { afterWin, type Fighter, tiersIn } from "../../web/src/rulesets/heroes/phone/card/sums";
import {
  type Answer,
  type Fight,
  type Progress,
  type Prompt,
  walk,
} from "../../web/src/rulesets/heroes/phone/card/walk";
import { heraldo } from "../support/program";

const pairs = 400;
let state = Number(process.env.HERALDO_TEST_SEED ?? 1);

function between(least: number, most: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return least + Math.floor((state / 2 ** 32) * (most - least + 1));
}

const oneIn = (times: number) => between(1, times) === 1;
const anyOf = <Item>(items: Item[]) => items[between(0, items.length - 1)] as Item;
const five = (make: () => number) => Array.from({ length: 5 }, make);

function play(name: string, scenarios: object[]): HeroesView[] {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  const files = scenarios.map((scenario, index) => {
    writeFileSync(`${folder}/${index}.json`, JSON.stringify(scenario));
    return `${folder}/${index}.json`;
  });
  const { stdout, stderr } = heraldo(["script", "--json", ...files]);
  expect(stderr).toBe("");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const conditions: When[] = [
  "attacking",
  "defending",
  "siege",
  "open_field",
  "enemy_level_higher",
  "enemy_level_lower",
  "fewer_regiments",
  "fewer_cities",
];
const counts: Per[] = ["machine", "magic", "artifact", "regiment"];

/** Two of the keys are also words of a battle's account. */
function randomOwnSkills(most: number) {
  const skill = () => ({
    bonus: between(-most, most),
    when: Array.from({ length: between(0, 2) }, () => anyOf(conditions)),
    per: oneIn(2) ? anyOf(counts) : null,
  });
  return { level: skill(), walls: skill(), valour: skill(), constructor: skill() };
}

/** The skills and bonuses are the server's own list, so a new row of its table is tried too. */
function randomStart(book: HeroesView) {
  const sides = anyOf([4, 6, 20]);
  const even = oneIn(3);
  const most = even ? 1 : 6;
  const bonuses = Object.fromEntries(Object.keys(book.rules.bonuses).map((key) => [key, between(0, most)]));
  const rules = {
    field_fights: true,
    own_skills: randomOwnSkills(most),
    bonuses: oneIn(4) ? {} : { ...bonuses, tiers: five(() => between(0, most)) },
    dice: { battle: sides, success: sides - between(0, sides === 20 ? 5 : 0) },
    limits: { skills: 10, regiments: 10, level: anyOf([4, 20]), wielded_artifacts: between(0, 3) },
  };
  function hero(side: Side, attacks: boolean) {
    const open = Object.entries(book.skills).filter(([, skill]) => (skill.side ?? side) === side);
    const army = five(() => (oneIn(3) ? 0 : between(1, 3)));
    // Only a small army is ever wiped out by an ambush.
    if (oneIn(4)) army.fill(0, 1);
    if (!attacks && oneIn(12)) army.fill(0);
    if (attacks) army[between(0, 4)] = between(1, 3);
    return {
      side,
      army,
      reserve: five(() => (oneIn(4) ? between(1, 3) : 0)),
      skills: [...open.map(([key]) => key), ...Object.keys(rules.own_skills)]
        .filter(() => oneIn(3))
        .slice(-10),
      level: between(1, 4),
      magic: between(0, even ? 2 : 5),
      machines: between(0, 3),
      artifacts: between(0, 3),
    };
  }
  const [first, second]: [Side, Side] = oneIn(2) ? ["good", "evil"] : ["evil", "good"];
  const heroes = { attacker: hero(first, true), defender: hero(second, false) };
  return { rules, heroes, cities: { middle: { owner: anyOf([null, "good", "evil"]) } } };
}

function fighterIn(view: HeroesView, id: string): Fighter {
  const { army = [], reserve = [], skills = [], level = 0, magic = 0, artifacts = 0 } = view.heroes[id] ?? {};
  return {
    army,
    reserve,
    skills,
    level,
    magic,
    artifacts,
    rest: view.fight_cards?.[id]?.rest ?? Number.NaN,
    levelsWon: 0,
  };
}

/** One of the two players, who answers its own prompts by chance and copies the rest from the enemy's card. */
class Player {
  readonly fight: Fight;
  /** What it has rolled or chosen, for the enemy to see. */
  readonly said = new Map<string, Answer>();

  constructor(
    private readonly rules: HouseRules,
    hero: Fighter,
    attacking: boolean,
  ) {
    this.fight = { hero, attacking, answers: {} };
  }

  get card(): Progress {
    return walk(this.rules, this.fight);
  }

  /** Looks at the enemy's card, and answers one prompt if it can. Whatever has changed there is corrected. */
  look(enemy: Player): void {
    const { answers } = this.fight;
    const shown = enemy.card;
    for (const { skill } of shown.me.calls) answers[skill] = 1;
    if (shown.me.rest !== undefined && "rest" in answers) answers.rest = shown.me.rest;
    const { prompt } = this.card;
    const answer = prompt && this.answer(prompt, enemy, shown);
    if (prompt && answer !== undefined) answers[prompt.key] = answer;
  }

  private say(key: string, answer: Answer): Answer {
    this.said.set(key, answer);
    return answer;
  }

  private answer(prompt: Prompt, enemy: Player, shown: Progress): Answer | undefined {
    const { hero } = this.fight;
    const theirs = enemy.fight.hero;
    const heard = enemy.said.get(
      prompt.key.replace(/\b(me|enemy)\b/, (who) => (who === "me" ? "enemy" : "me")),
    );
    switch (prompt.kind) {
      case "deploy":
        return this.say(
          prompt.key,
          prompt.tiers.filter(() => oneIn(2)),
        );
      case "units":
        return shown.prompt?.kind === "deploy" ? undefined : shown.me.army[prompt.tier - 1];
      case "magic":
        return shown.counting ? Number(theirs.magic > hero.magic) : undefined;
      case "level":
        return shown.counting ? Math.sign(theirs.level - hero.level) + 1 : undefined;
      case "rest":
        return shown.me.rest;
      case "die":
        return prompt.who === "me" ? this.say(prompt.key, between(1, this.rules.dice.battle)) : heard;
      case "terror":
        return prompt.who === "enemy" ? this.say(prompt.key, anyOf(prompt.tiers)) : heard;
      default:
        return undefined;
    }
  }
}

/** The battle that the two cards fought, as a scenario's steps. The server stops at any die too many or too few. */
function stepsOf(attacker: Player, defender: Player) {
  const players = Object.entries({ attacker, defender });
  const steps = [{ as: "attacker", do: "attack", target: "defender", dice: [] as number[] } as object];
  let dice = (steps[0] as { dice: number[] }).dice;
  function choose(as: string, choice: object) {
    dice = [];
    steps.push({ as, do: "choose", ...choice, dice });
  }
  function rollFor(skill: Skill) {
    for (const [, { card }] of players) {
      dice.push(...card.me.calls.flatMap((call) => (call.skill === skill ? (call.face ?? []) : [])));
    }
  }

  for (const [as, { said }] of players) if (said.has("deploy")) choose(as, { deploy: said.get("deploy") });
  rollFor("luck");
  rollFor("ambush");
  for (const [as, { card, said }] of players) {
    if (card.enemy.terrified && said.has("terror enemy")) choose(as, { tier: card.enemy.terrified });
  }
  rollFor("resistance");
  for (let round = 0; attacker.card.verdict?.how === "roll" && round <= attacker.card.ties; round++) {
    for (const [, { said }] of players) dice.push(said.get(`die me ${round}`) as number);
    for (const [, { said }] of players) dice.push(...[said.get(`leadership me ${round}`) ?? []].flat());
  }

  // The verdict's dice are the server's own.
  const [winner, loser] =
    attacker.card.verdict?.winner === "me" ? [attacker, defender] : [defender, attacker];
  const { army, ambushed } = loser.card.me;
  if (loser.fight.hero.skills.includes("tactics") && tiersIn(army).length > ambushed.length) dice.push(1);
  if (winner.fight.hero.skills.includes("necromancy")) dice.push(...tiersIn(army).map(() => 1));
  return steps;
}

function fightOnCards(view: HeroesView): [Player, Player] {
  const attacker = new Player(view.rules, fighterIn(view, "attacker"), true);
  const defender = new Player(view.rules, fighterIn(view, "defender"), false);
  const settled = () => JSON.stringify([attacker.fight.answers, defender.fight.answers]);
  for (let before = ""; before !== settled(); ) {
    before = settled();
    attacker.look(defender);
    defender.look(attacker);
  }
  return [attacker, defender];
}

function randomStarts() {
  const heroes = { ana: { side: "good" }, bru: { side: "evil" } };
  const [book] = play("book", [{ heroes, steps: [] }]);
  const starts = Array.from({ length: pairs }, () => randomStart(book as HeroesView));
  const views = play(
    "before",
    starts.map((start) => ({ ...start, steps: [] })),
  );
  return starts.map((start, index) => ({ start, view: views[index] as HeroesView }));
}

/** The words of a hero's own skills, and what its card has to find out. */
function wordsOf({ skills, rest }: Fighter, { rules }: HeroesView): string[] {
  const own = skills.flatMap((skill) => rules.own_skills[skill] ?? []);
  const unknowns = [...JSON.stringify(rest).matchAll(/"by":"(\w+)"/g)].map(([, by]) => `by ${by}`);
  return [...own.flatMap(({ when, per }) => (per ? [...when, per] : when)), ...unknowns];
}

test("two fight cards agree with each other and with the server, over random heroes and house rules", () => {
  const fights = randomStarts().map(({ start, view }) => ({ start, players: fightOnCards(view) }));
  const results = play(
    "after",
    fights.map(({ start, players }) => ({ ...start, steps: stepsOf(...players) })),
  );

  const met = new Set<string>();
  for (const [index, { players }] of fights.entries()) {
    for (const { card, fight } of players) {
      const [attacker, defender] = fight.attacking ? [card.me, card.enemy] : [card.enemy, card.me];
      const rolled = card.verdict?.how === "roll";
      const onCard = {
        winner:
          card.verdict && ((card.verdict.winner === "me") === fight.attacking ? "attacker" : "defender"),
        bonus: rolled ? [attacker.bonus, defender.bonus] : null,
        total: rolled ? [attacker.total, defender.total] : null,
      };
      expect(results[index]?.last_battle, `after/${index}.json`).toMatchObject(onCard);
      met.add(`${card.verdict?.how}`);
      for (const { skill, works } of card.me.calls) if (works !== false) met.add(`${skill} works`);
      if (rolled) for (const word of wordsOf(fight.hero, results[index] as HeroesView)) met.add(word);
      if (card.ties > 0) met.add("tie");
      if (card.deployed.length > 0) met.add("tactics");
    }
  }
  const skills = ["luck", "ambush", "terror", "resistance", "training", "leadership"];
  const unknowns = ["artifacts", "attacking", "resisted", "regiments", "fewer_regiments", "enemy_level"];
  const wanted = [
    "roll",
    "no_army",
    "luck",
    "ambush",
    "tie",
    "tactics",
    ...conditions,
    ...counts,
    ...unknowns.map((each) => `by ${each}`),
    ...skills.map((each) => `${each} works`),
  ];
  expect([...met].sort()).toEqual(wanted.sort());
});

test("a win that waits changes the card's level and army as the server will", () => {
  const wins = randomStarts().map((each) => ({ ...each, tier: between(1, 5) }));
  const scenarios = wins.map(({ start, tier }) => ({
    ...start,
    heroes: { ...start.heroes, defender: { side: start.heroes.defender.side } },
    steps: [{ as: "defender", do: "concede", target: "attacker", tier }],
  }));
  const results = play("after", scenarios);
  const restsOf = ({ rest, levelsWon }: Fighter, { bonuses }: HouseRules): number[] =>
    [...JSON.stringify(rest).matchAll(/-?\d+/g)].map(
      ([amount]) => Number(amount) + levelsWon * bonuses.level,
    );

  for (const [index, { view, tier }] of wins.entries()) {
    const onCard = afterWin(view.rules, fighterIn(view, "attacker"), tier);
    const real = fighterIn(results[index] as HeroesView, "attacker");
    const figures = (hero: Fighter) => [hero.level, hero.army, restsOf(hero, view.rules)];
    expect(figures(onCard), `after/${index}.json`).toEqual(figures(real));
  }
});
