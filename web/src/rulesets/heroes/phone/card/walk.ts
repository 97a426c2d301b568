// A battle's steps on paper, as one of its two phones sees them. It is walked anew from the answers each time,
// so any answer can be taken back, and an enemy's skill can be called late.
import type { HouseRules, Skill, Troops } from "../../../../generated/protocol";
import { type Fighter, moved, restOf, tiersIn, troopBonus, without } from "./sums";

export type Who = "me" | "enemy";

/** The skills that the enemy's phone has to be told of. */
export const callable = ["luck", "ambush", "terror", "resistance", "training", "leadership"] as const;
export type Called = (typeof callable)[number];

export type Prompt = { key: string } & (
  | { kind: "deploy"; tiers: number[] }
  | { kind: "units"; tier: number }
  | { kind: "magic" | "level" | "rest" | "noAttacker" }
  | { kind: "die"; who: Who; skill?: Called; tier?: number }
  /** A regiment of `who`'s army. */
  | { kind: "terror" | "sacrifice"; who: Who; tiers: number[] }
);

export type Answer = number | number[];

export interface Fight {
  hero: Fighter;
  attacking: boolean;
  /** By the key of their prompt, oldest first. A skill that the enemy has called is here by its name. */
  answers: Record<string, Answer>;
}

/** One fighter's figures, as far as the fight has come. */
export interface Column {
  army: Troops;
  ambushed: number[];
  terrified?: number;
  /** The skills that have come into play, with their dice. */
  calls: { skill: Called; key?: string; face?: number; tier?: number; works?: boolean }[];
  rest?: number;
  bonus?: number;
  die?: { key: string; face: number };
  total?: number;
}

export interface Progress extends Record<Who, Column> {
  /** The skills that would change something by now, if the enemy called them. */
  open: Called[];
  deployed: number[];
  /** From here on a battle's account tells the level and the magic. */
  counting: boolean;
  ties: number;
  verdict?: { winner: Who; how: "roll" | "no_army" | "luck" | "ambush" };
  givenUp?: number;
  /** Absent once all is settled. */
  prompt?: Prompt;
}

export const other = (who: Who): Who => (who === "me" ? "enemy" : "me");

class Unanswered {
  constructor(readonly prompt: Prompt) {}
}

class Walk {
  readonly progress: Progress;
  private readonly order: [Who, Who];

  constructor(
    private readonly rules: HouseRules,
    private readonly fight: Fight,
  ) {
    const column = (army: Troops): Column => ({ army, ambushed: [], calls: [] });
    const [me, enemy] = [column(fight.hero.army), column([])];
    this.progress = { me, enemy, open: [], deployed: [], counting: false, ties: 0 };
    this.order = fight.attacking ? ["me", "enemy"] : ["enemy", "me"];
  }

  toTheEnd(): void {
    this.deploy();
    this.readEnemyArmy();
    const verdict = this.opening() ?? this.contest();
    this.progress.verdict = verdict;
    this.giveUpRegiment(verdict.winner);
  }

  private ask(prompt: Prompt): number {
    const answer = this.fight.answers[prompt.key];
    if (typeof answer !== "number") throw new Unanswered(prompt);
    return answer;
  }

  /** A regiment that a correction has taken away is asked for again. */
  private pick(kind: "terror" | "sacrifice", who: Who, tiers: number[]): number | undefined {
    if (tiers.length <= 1) return tiers[0];
    const prompt = { key: `${kind} ${who}`, kind, who, tiers };
    const tier = this.ask(prompt);
    if (tiers.includes(tier)) return tier;
    // With First aid, which only the enemy's own phone knows of, it gives up none.
    if (kind === "sacrifice" && tier === 0) return undefined;
    throw new Unanswered(prompt);
  }

  private has(who: Who, skill: Called): boolean {
    if (who === "me") return this.knows(skill);
    this.progress.open.push(skill);
    return skill in this.fight.answers;
  }

  private knows(skill: Skill): boolean {
    return this.fight.hero.skills.includes(skill);
  }

  private standing(who: Who): Troops {
    return without(this.progress[who].army, this.progress[who].ambushed);
  }

  private succeeds(who: Who, skill: Called, tier?: number): boolean {
    const key = `${skill} ${who} ${tier ?? 0}`;
    const face = this.ask({ key, kind: "die", who, skill, tier });
    const works = face >= this.rules.dice.success;
    this.progress[who].calls.push({ skill, key, face, tier, works });
    return works;
  }

  private deploy(): void {
    const { hero, answers } = this.fight;
    const tiers = tiersIn(hero.reserve);
    if (!this.knows("tactics") || tiers.length === 0) return;
    if (!Array.isArray(answers.deploy)) throw new Unanswered({ key: "deploy", kind: "deploy", tiers });
    this.progress.deployed = answers.deploy;
    this.progress.me.army = moved(hero, answers.deploy, "army").army;
  }

  private readEnemyArmy(): void {
    for (let tier = 1; tier <= this.fight.hero.army.length; tier++) {
      this.progress.enemy.army.push(this.ask({ key: `units ${tier}`, kind: "units", tier }));
    }
  }

  /** The ways in which a battle ends before anyone counts a bonus. */
  private opening(): Progress["verdict"] {
    const [attacker, defender] = this.order;
    const isEmpty = (who: Who) => tiersIn(this.standing(who)).length === 0;
    if (isEmpty(attacker)) throw new Unanswered({ key: "", kind: "noAttacker" });
    if (isEmpty(defender)) return { winner: attacker, how: "no_army" };
    for (const who of this.order) {
      if (this.has(who, "luck") && this.succeeds(who, "luck")) return { winner: who, how: "luck" };
    }
    for (const who of this.order) {
      if (!this.has(who, "ambush")) continue;
      const victim = this.progress[other(who)];
      for (const tier of tiersIn(victim.army)) {
        if (this.succeeds(who, "ambush", tier)) victim.ambushed.push(tier);
      }
      if (isEmpty(other(who))) return { winner: who, how: "ambush" };
    }
    return undefined;
  }

  private contest(): NonNullable<Progress["verdict"]> {
    for (const who of this.order) {
      if (!this.has(who, "terror")) continue;
      const tier = this.pick("terror", other(who), tiersIn(this.standing(other(who))));
      this.progress[other(who)].terrified = tier;
      this.progress[who].calls.push({ skill: "terror", key: `terror ${other(who)}`, tier });
    }
    this.progress.counting = true;
    this.count(this.resist());
    return { winner: this.roll(), how: "roll" };
  }

  /** Whether the hero's own magic is resisted. The other way round shows in the enemy's number. */
  private resist(): boolean {
    if (this.knows("resistance") && this.ask({ key: "magic", kind: "magic" }) === 1) {
      this.succeeds("me", "resistance");
    }
    return (
      this.fight.hero.magic > 0 && this.has("enemy", "resistance") && this.succeeds("enemy", "resistance")
    );
  }

  private count(resisted: boolean): void {
    const { progress, rules, fight } = this;
    const fighting = (who: Who) => without(this.standing(who), [progress[who].terrified]);
    const regiments = (who: Who) => tiersIn(fighting(who)).length;
    const even = fighting("me").some((units, index) => units > 0 && units === fighting("enemy")[index]);
    const trained = this.order.filter((who) => even && this.has(who, "training"));
    for (const who of trained) progress[who].calls.push({ skill: "training" });

    progress.me.rest = restOf(rules, fight.hero, {
      artifacts: () => fight.hero.artifacts,
      attacking: () => Number(fight.attacking),
      resisted: () => Number(resisted),
      regiments: () => regiments("me"),
      fewer_regiments: () => Number(regiments("me") < regiments("enemy")),
      enemy_level: () => this.ask({ key: "level", kind: "level" }),
    });
    progress.enemy.rest = this.ask({ key: "rest", kind: "rest" });
    for (const who of this.order) {
      const alone = trained.length === 1 && trained[0] === who;
      const troops = troopBonus(rules, fighting(who), fighting(other(who)), alone);
      progress[who].bonus = troops + (progress[who].rest ?? 0);
    }
  }

  private cast(who: Who, skill?: "leadership"): void {
    const column = this.progress[who];
    const key = `${skill ?? "die"} ${who} ${this.progress.ties}`;
    const face = this.ask({ key, kind: "die", who, skill });
    Object.assign(column, { die: { key, face }, total: (column.bonus ?? 0) + face });
  }

  private behind(): Who | null {
    const lead = (this.progress.me.total ?? 0) - (this.progress.enemy.total ?? 0);
    if (lead === 0) return null;
    return lead < 0 ? "me" : "enemy";
  }

  private roll(): Who {
    const { progress } = this;
    const hasLed = (who: Who) => progress[who].calls.some(({ skill }) => skill === "leadership");
    for (; ; progress.ties++) {
      for (const who of this.order) Object.assign(progress[who], { die: undefined, total: undefined });
      // Both roll at once, and a player taps their own die first, whoever attacks.
      this.cast("me");
      this.cast("enemy");
      for (let who = this.behind(); who; who = this.behind()) {
        if (hasLed(who) || !this.has(who, "leadership")) return other(who);
        progress[who].calls.push({ skill: "leadership", ...progress[who].die });
        this.cast(who, "leadership");
      }
    }
  }

  private giveUpRegiment(winner: Who): void {
    if (winner === "me" && this.knows("first_aid")) return;
    this.progress.givenUp = this.pick("sacrifice", winner, tiersIn(this.standing(winner)));
  }
}

export function walk(rules: HouseRules, fight: Fight): Progress {
  const steps = new Walk(rules, fight);
  try {
    steps.toTheEnd();
  } catch (stop) {
    if (!(stop instanceof Unanswered)) throw stop;
    steps.progress.prompt = stop.prompt;
  }
  return steps.progress;
}
