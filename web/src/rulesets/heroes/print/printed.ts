import type { Desk, FieldPlan, HeroesView, HeroView, Printed } from "../../../generated/protocol";
import { canonicalJson } from "../../../lib/json";
import { guardiansIn } from "../guardians";

/** The game, as far as paper shows it. The plan is undefined until it is known. */
export interface Subject {
  view: HeroesView;
  desk: Desk;
  /** The server's address, as phones reach it. */
  url: string;
  plan: FieldPlan | null | undefined;
}

type Marks = Printed["parts"][string];

const things = [
  "address",
  "wifi",
  "meeting_point",
  "phone",
  "rules",
  "counts",
  "plan",
  "players",
  "guardians",
] as const;
export type Thing = (typeof things)[number];

/** The cards are the thickest part of a kit, so only a rule that they can show outdates them. */
function rulesOnCards({
  bonuses,
  limits,
  creatures,
  cooldowns,
  dice,
  seconds,
  buildings,
  own_skills,
}: HeroesView["rules"]) {
  const waits = [seconds.theft_truce, seconds.spying_truce, seconds.shadows, seconds.light];
  const shown = [
    bonuses,
    limits,
    creatures,
    cooldowns,
    dice.success,
    waits,
    buildings.guild,
    buildings.smithy,
  ];
  return [...shown, ...Object.entries(own_skills)];
}

/** What each part of the kit shows. */
function contentsOf({ view: { rules, props, guardians }, desk: { details }, url: address, plan }: Subject) {
  const { meeting_point, phone } = details;
  // The counts are told apart, and nothing on paper speaks of bots.
  const {
    props: _counts,
    bot_speed: _bots,
    field_fights,
    badge_codes,
    no_phones,
    banned_skills,
    theme: _theme,
    own_skills,
    ...others
  } = rules;
  // A rule that is off leaves no mark, so that a kit printed before there was such a rule stays good.
  const { claim: _claim, ...seconds } = rules.seconds;
  const played = {
    ...others,
    seconds,
    ...(field_fights && { field_fights }),
    ...(badge_codes && { badge_codes }),
    ...(no_phones && { no_phones }),
    ...(banned_skills.length > 0 && { banned_skills }),
    ...(Object.keys(own_skills).length > 0 && { own_skills }),
  };
  return {
    poster: {
      address,
      meeting_point,
      phone,
      wifi: [details.wifi_name, details.wifi_password],
      rules: field_fights,
    },
    rules: { rules: played },
    "players-map": { plan: plan && [plan.site, plan.cities, plan.mines] },
    signs: {
      address,
      counts: [props.mines, props.mine_stock],
      rules: [rules.limits.siege_regiments, rules.loose_resources],
    },
    guardians: {
      guardians: guardiansIn({ guardians }).map(({ status: _status, back: _back, ...plan }) => plan),
      meeting_point,
      phone,
      wifi: [details.wifi_name, details.wifi_password],
    },
    tags: { address, counts: [props.stars, props.artifacts], rules: rules.bonuses.artifact },
    badges: { address, meeting_point, phone },
    cards: { address, meeting_point, phone, rules: rulesOnCards(rules) },
    guides: { meeting_point, phone, rules: played, wifi: [details.wifi_name, details.wifi_password] },
    blanks: { rules: [rules.limits, rules.buildings] },
    shopping: { counts: props },
    "crew-map": { plan: plan && [plan.site, plan.cities, plan.mines, plan.stars, plan.artifacts] },
  } satisfies Record<string, Partial<Record<Thing, unknown>>>;
}

/** Nearly every page shows a name or an icon of the theme. The story is only on the invitation. */
function themedContentsOf(subject: Subject) {
  const { story: _story, ...theme } = subject.view.rules.theme ?? {};
  const contents = contentsOf(subject);
  if (Object.keys(theme).length === 0) return contents;
  for (const [part, shown] of Object.entries<{ rules?: unknown; [thing: string]: unknown }>(contents)) {
    if (part !== "badges") shown.rules = [shown.rules ?? null, theme];
  }
  return contents;
}

export type PartId = keyof ReturnType<typeof contentsOf>;

/** A short text that changes with the value. */
export function markOf(value: unknown): string {
  const letters = [...canonicalJson(value)];
  return letters.reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0).toString(36);
}

const wearers = (view: HeroesView) =>
  Object.entries(view.heroes).filter(([, { status }]) => status !== "removed");

/** What a hero's cards say, in the order in which it becomes known. */
function cardFacts({ desk }: Subject, id: string, { name, side, skills = [] }: HeroView): unknown[] {
  const names = [name, ...(desk.seats[id]?.members ?? []).map((member) => member.name)];
  return side ? [names, side, ...skills] : [names];
}

const cardMark = (facts: unknown[]) => `${facts.length}:${markOf(facts)}`;

/** What goes on record for these parts, printed now with so many badges. A map with no plan has no page. */
export function marksOf(subject: Subject, parts: readonly PartId[], badges: number): Printed {
  const contents = themedContentsOf(subject);
  const printed: Printed["parts"] = {};
  for (const part of parts.filter((each) => subject.plan || !each.endsWith("-map"))) {
    const shown = Object.entries(contents[part]).map(([thing, value]) => [thing, markOf(value)]);
    printed[part] = Object.fromEntries(shown);
  }
  if (printed.badges) {
    printed.badges.last = String(badges);
    for (const [, { number, name }] of wearers(subject.view)) printed.badges[number] = markOf(name);
  }
  if (printed.cards) {
    printed.cards.last = String(badges);
    for (const [id, hero] of wearers(subject.view))
      printed.cards[hero.number] = cardMark(cardFacts(subject, id, hero));
  }
  return { parts: printed };
}

/** A blank badge suits whoever gets its number. One with a name does not, and nor does none at all. */
function badgesFit(view: HeroesView, marks: Marks): boolean {
  const fits = (number: number, name: string) => !marks[number] || marks[number] === markOf(name);
  return wearers(view).every(([, { number, name }]) => number <= Number(marks.last) && fits(number, name));
}

/** What a card left blank is filled in by hand, so only what it did say can be wrong. */
function cardsFit(subject: Subject, marks: Marks): boolean {
  return wearers(subject.view).every(([id, hero]) => {
    const mark = marks[hero.number];
    if (!mark) return hero.number <= Number(marks.last);
    return mark === cardMark(cardFacts(subject, id, hero).slice(0, Number.parseInt(mark, 10)));
  });
}

/** The printed parts that the game no longer agrees with, and the things that have changed on them. */
export function outdated(subject: Subject, printed: Printed): { parts: PartId[]; changed: Thing[] } {
  const parts: PartId[] = [];
  const changed = new Set<string>();
  for (const [part, contents] of Object.entries(themedContentsOf(subject))) {
    const marks = printed.parts[part];
    if (!marks) continue;
    const differing = Object.entries(contents)
      .filter(([, value]) => value !== undefined && value !== null)
      .filter(([thing, value]) => (marks[thing] ?? markOf(false)) !== markOf(value))
      .map(([thing]) => thing);
    if (part === "badges" && !badgesFit(subject.view, marks)) differing.push("players");
    if (part === "cards" && !cardsFit(subject, marks)) differing.push("players");
    if (differing.length > 0) parts.push(part as PartId);
    for (const thing of differing) changed.add(thing);
  }
  return { parts, changed: things.filter((thing) => changed.has(thing)) };
}
