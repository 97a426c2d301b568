// A whole game on a field that the Wi-Fi half covers. HERALDO_TEST_SEED chooses another one.
import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Player } from "../support/game";
import { expect, park, test } from "./park";
import { button, heading, person, region, sheet, waiting } from "./phone";
import { click, Wanderer } from "./wanderer";
import { Wifi } from "./wifi";

const seed = process.env.HERALDO_TEST_SEED ?? "1";
const rounds = 6;
const pausedRound = 3;

/** A whole number below `sides`. Each has a name, since the phones play at once and draw in no fixed order. */
const draw = (name: string, sides: number) =>
  createHash("sha256").update(`${seed} ${name}`).digest().readUInt32BE() % sides;

type Errand = [words: string, buttons: (string | RegExp)[]];

const take = (mine: number): Errand => [
  `Take a resource from mine ${mine}`,
  [/^(Take a resource|Other mine)/, `Mine ${mine}`],
];

function errand(name: string, city: string, creature: string): Errand {
  const recruit: Errand = [`Recruit ${creature} in ${city}`, [city, creature]];
  const deposit: Errand = [`Store resources in ${city}`, [city, "Services", "Store my resources"]];
  const star: Errand = ["Take a star", ["Star", "Take it"]];
  return [take(1), take(1), take(2), recruit, recruit, deposit, star][draw(name, 7)] ?? star;
}

/** How the phone's words for each command begin. */
const beginnings: Record<string, string> = {
  take_resource: "Take a resource from mine",
  take_star: "Take a star",
  recruit: "Recruit",
  deposit: "Store resources",
  return: "Arrive",
  use: "Use",
  siege: "Besiege",
  concede: "Concede",
  claim_win: "Claim",
};
const verbOf = (words: string) =>
  Object.keys(beginnings).find((verb) => words.startsWith(beginnings[verb] ?? ""));

/** Each copies the other's card, and the attacker rolls 20 to 1. */
async function fightOnTheCard(attacker: Wanderer, defender: Wanderer) {
  const figures = (page: Page) => region(page, "Your card").getByRole("listitem").locator("b");
  const key = (page: Page, name: string) => click(sheet(page).getByRole("button", { name, exact: true }));
  async function fillIn({ page }: Wanderer, enemy: Wanderer) {
    for (let cell = 0; cell < 6; cell++) {
      await expect(figures(enemy.page).nth(cell)).not.toHaveText("?");
      const figure = await figures(enemy.page).nth(cell).innerText();
      for (const digit of figure) await key(page, digit);
      if (figure !== "0") await key(page, "Next");
    }
    for (const face of enemy === defender ? ["20", "1"] : ["1", "20"]) await key(page, face);
  }
  await attacker.tap("Claim a win over Carlos", [person("Carlos"), "Attack!"]);
  await defender.tap("Concede to Ana", [person("Ana"), "Ana attacks me"]);
  await Promise.all([fillIn(attacker, defender), fillIn(defender, attacker)]);
  await key(attacker.page, "Report the win");
  await key(defender.page, "Concede");
  await expect(region(defender.page, "Defeated")).toContainText("unconfirmed");
  await defender.tap("Arrive at East City", ["I am at East City"]);
}

test("on four phones, each out of reach half of the time, every tap ends as one entry or one refusal that was seen", async ({
  server,
  openPhone,
}) => {
  const table = await park(server, { field_fights: true, seconds: { respawn: 1 } });
  const { game, Ana, Bea, Carlos, Dani, equip, deedsOf } = table;
  await equip(Ana, { army: [12, 0, 0, 0, 0] });
  await equip(Bea, { army: [5, 5, 5, 0, 0] });
  await equip(Carlos, { army: [9, 0, 0, 0, 0] });
  await equip(Dani, { skills: ["spying"] });
  await game.do({ do: "refill_mine", mine: 2, stock: 2, reason: "Nearly spent" });

  async function setOut(player: Player, city: string, creature: string) {
    const wifi = await Wifi.before(server);
    const phone = new Wanderer(await openPhone(player, { ...wifi.route, reducedMotion: "reduce" }), wifi);
    await expect(button(phone.page, city)).toBeVisible();
    return Object.assign(phone, { player, city, creature });
  }
  const phones = await Promise.all([
    setOut(Ana, "West City", "Pikeman"),
    setOut(Bea, "West City", "Pikeman"),
    setOut(Carlos, "East City", "Skeleton"),
    setOut(Dani, "East City", "Skeleton"),
  ]);
  const [ana, bea, carlos, dani] = phones;
  type Phone = typeof ana;

  /** The server decides on the tap, and the phone never hears. */
  async function loseReply(phone: Phone, [words, buttons]: Errand): Promise<boolean> {
    const decided = async () => {
      const refused = (await game.desk()).refusals.filter(({ hero }) => hero === phone.player.hero);
      return refused.length + (await deedsOf(phone.player)).length;
    };
    const before = await decided();
    const sent = await phone.tap(words, buttons, () => Object.assign(phone.wifi, { dropsAnswers: true }));
    // A slow phone may miss the server before it has sent anything. Then the act only waits.
    if (sent) await expect(waiting(phone.page)).toBeVisible();
    const lost = (await decided()) > before;
    await phone.walk(false);
    await phone.letGo();
    await phone.walk(true);
    return lost;
  }

  let lostReplies = 0;
  async function play(phone: Phone, round: number) {
    const seat = phones.indexOf(phone);
    const errandAt = (step: number) => errand(`${round} ${seat} ${step}`, phone.city, phone.creature);
    // Every phone meets each mishap, in an order that the seed chooses.
    const mishap = ["reload", "new tab", "lost reply"][
      (Math.floor(round / 2) + seat + draw("mishaps", 3)) % 3
    ];
    if (phone.inReach && round === pausedRound) return;
    if (phone.inReach) {
      if (mishap === "reload") await phone.reload();
      await phone.catchUp();
    }
    for (let step = 0; step < (phone.inReach ? 1 : 3); step++) {
      await phone.tap(...errandAt(step));
      await phone.letGo();
      if (step === 0 && !phone.inReach && mishap === "reload") await phone.reload();
      if (step === 1 && mishap === "new tab") await phone.openTab();
    }
    if (!phone.inReach || mishap !== "lost reply") return;
    // With empty hands, no button of a mine is barred.
    await phone.catchUp();
    await equip(phone.player, { resources: { raw: 0, traded: 0 } });
    await expect(phone.page.getByText(/0\/\d Resources/)).toBeVisible();
    if (await loseReply(phone, take(1 + draw(`lost ${seat}`, 2)))) lostReplies++;
  }

  for (let round = 0; round < rounds; round++) {
    // Two phones are out of reach in one round, and the other two in the next.
    const partner = round < 2 ? carlos : phones[1 + draw(`partner ${Math.floor(round / 2)}`, 3)];
    const isOut = (phone: Phone) => [ana, partner].includes(phone) === (round % 2 === 0);
    await Promise.all(phones.filter(isOut).map((phone) => phone.walk(false)));
    if (round === pausedRound) await game.do({ do: "pause" });
    await Promise.all(phones.filter((phone) => !isOut(phone)).map((phone) => phone.walk(true)));
    if (round === 1) await expect(heading(ana.page, "Victory!")).toBeVisible();
    await Promise.all(phones.map((phone) => play(phone, round)));

    if (round === 0) await fightOnTheCard(ana, carlos);
    if (round === 1) await dani.tap("Use Spying on Bea", [person("Bea"), "Spying"]);
    if (round === pausedRound) await game.do({ do: "resume" });
  }

  // Bea takes the last city while Ana, out of reach, still gathers.
  await Promise.all(phones.map((phone) => phone.walk(true).then(() => phone.catchUp())));
  await equip(Ana, { resources: { raw: 0, traded: 0 } });
  await expect(ana.page.getByText(/0\/\d Resources/)).toBeVisible();
  await Promise.all([ana.walk(false), bea.walk(false)]);
  await Promise.all([ana.tap(...take(1)), bea.tap("Besiege East City", ["East City", "Siege!"])]);
  await expect(waiting(bea.page)).toBeVisible();
  await bea.walk(true);
  await bea.catchUp();
  await ana.walk(true);

  const entries = await game.entries();
  for (const phone of phones) {
    await expect(phone.page.getByText("Good wins!").first()).toBeVisible();
    await phone.catchUp();
    const deeds = await deedsOf(phone.player);
    const tapped = phone.taps.map(verbOf);
    expect([...deeds, ...phone.refusals.map(verbOf)].sort()).toEqual([...tapped].sort());
    // The entries are the taps in their order, with the refused ones left out.
    const unmatched = tapped.reduce((left, verb) => (left[0] === verb ? left.slice(1) : left), deeds);
    expect(unmatched).toEqual([]);
    await phone.wifi.close();
  }
  const ids = entries.flatMap(({ id }) => id ?? []);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ana.refusals).toContain("Take a resource from mine 1");
  expect(await deedsOf(Carlos)).toEqual(expect.arrayContaining(["concede", "return"]));
  expect(lostReplies).toBeGreaterThan(1);
});
