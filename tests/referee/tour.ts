import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import type { Game } from "../support/game";
import { makeFinger } from "./finger";

const gapMs = 200;
const names =
  "Ana|Bea|Carlos|Dani|Eva|Fede|Gil|Hugo|Inés|Guest|\\p{L}+ \\(bot\\)|Good|Evil|West|East|Middle|Saturday in the park|After the park";
/** Meant to be tapped again and again. */
const steppers = ["> +", "> −"];
/** These may change many tallies at once. */
const sweeping = /^(Confirm: (All clear|Rewind|Import a roster|Start afresh)|Give the missing skills)/;

/** These would take the server from under the tours, or reach outside it. They have tests of their own. */
const drastic = /^(Restore a backup|Confirm: Stop Heraldo|Start copying|Open the folder)/;

/** The editors behind this door have hundreds of kinds of control, one for each name and icon. */
const workshop = /^Make it your own/;

/** These go first, while they are still there. */
const openings = /^(> Close|> Cancel|Show # more|Show fewer)$/;
/** These leave the place or change it for good, so they wait for the others, and go in this order. */
const partings = [
  /^Settle/,
  /^Put the missing first/,
  /^Remove the mark/,
  /^All clear/,
  /^Deal these/,
  /^Next:/,
  /^#\. /,
  /^(Set-up|Table|Players|Game)$/,
  /^Confirm:/,
  /^(Start the game|Rewind)/,
  /^End the game/,
  /^Start afresh/,
  /^Delete/,
  /^(A game|All games)/,
  /^Create the game/,
];

function rank(kind: string): number {
  return openings.test(kind) ? -2 : partings.findIndex((parting) => parting.test(kind));
}

/** What a doubled act would change by two, in the journal and in the desk's report. */
async function tallies(game?: Game<unknown>): Promise<Record<string, number>> {
  if (!game) return {};
  const [desk, entries] = await Promise.all([game.desk(), game.entries()]);
  const seats = Object.values(desk.seats);
  return {
    journal: new Set(entries.flatMap(({ id, by }) => (id && by === "referee" ? id : []))).size,
    seats: seats.length,
    safe: seats.filter(({ safe }) => safe).length,
    calls: desk.calls.filter(({ open }) => open).length,
    arrivals: desk.arrivals?.filter(({ open }) => open).length ?? 0,
  };
}

/** Taps twice on every kind of control that it finds, in the page and in the dialogs that they open. */
export class Tour {
  readonly tapped = new Set<string>();
  readonly seen = new Set<string>();
  readonly sent: string[] = [];
  private counted: Record<string, number> = {};

  /** `elsewhere` matches the controls that other tours take. */
  constructor(
    private readonly page: Page,
    private readonly game: Game<unknown> | undefined,
    private readonly elsewhere: RegExp[],
  ) {}

  /** Leaves out the kinds that are `done` already. */
  async go(done: string[]): Promise<this> {
    for (const kind of done) this.tapped.add(kind);
    this.counted = await tallies(this.game);
    await this.page.evaluate(`void (window.finger = (${makeFinger})(${JSON.stringify(names)}))`);
    await this.explore([]);
    return this;
  }

  private async untapped() {
    const all = await this.page.evaluate(() => window.finger.controls());
    const controls = all.filter((kind) => !drastic.test(kind) && !workshop.test(kind));
    for (const kind of controls) this.seen.add(kind);
    const mine = controls.filter((kind) => !this.elsewhere.some((others) => others.test(kind)));
    return mine.filter((kind) => !this.tapped.has(kind)).sort((a, b) => rank(a) - rank(b));
  }

  private dialog() {
    return this.page.evaluate(() => window.finger.dialog());
  }

  /** `openers` are the controls that lead to the dialog that is open. */
  private async explore(openers: string[]) {
    const title = await this.dialog();
    let touched = false;
    for (let left = await this.untapped(); left[0]; left = await this.untapped()) {
      const [kind] = left;
      // Trying every control of a form may have left it with nonsense.
      if (touched && kind.startsWith("Confirm")) await this.reopen(openers);
      await test.step(kind, () => this.tapTwice(kind));
      // From here on bots and timers would change the page under the tour.
      if (kind === "Start the game") return;
      const now = await this.dialog();
      touched = now === title;
      if (now === title) continue;
      if (now !== null) await this.explore([...openers, kind]);
      if (title !== null && left.every((each) => this.tapped.has(each))) break;
      await this.reopen(openers);
    }
    await this.reopen([]);
  }

  private async reopen(openers: string[]) {
    await this.page.evaluate(() => window.finger.find("> Close")?.click());
    for (const kind of openers) await (await this.find(kind)).evaluate((opener) => opener?.click());
    await this.page.evaluate(() => window.finger.settle());
  }

  /** Fails the test if it cannot be pressed: a new form may need `fillFor` to learn something. */
  private find(kind: string) {
    return test.step(`Find ${kind}`, () =>
      this.page
        .waitForFunction((each) => window.finger.find(each), kind)
        .catch((cause) => Promise.reject(new Error(`"${kind}" cannot be pressed`, { cause }))));
  }

  private async tapTwice(kind: string) {
    const { page } = this;
    this.tapped.add(kind);
    await page.evaluate((each) => window.finger.fillFor(each), kind);
    const control = await this.find(kind);

    await control.asElement()?.click();
    await Promise.all([page.evaluate((ms) => window.finger.pass(ms), gapMs), page.waitForTimeout(gapMs)]);
    await page.mouse.down();
    await page.mouse.up();
    const { pressed, sent } = await page.evaluate(() => {
      window.finger.pass(1000);
      return window.finger.settle();
    });

    expect(pressed, `the controls pressed by ${kind}`).toHaveLength(steppers.includes(kind) ? 2 : 1);
    this.sent.push(...sent);
    if (kind.startsWith("Confirm")) expect(sent, kind).not.toEqual([]);
    if (sent.length > 0) await this.checkEffect(kind, sent);
    if (kind === "Español") await page.evaluate(() => window.finger.find("English")?.click());
  }

  private async checkEffect(kind: string, sent: string[]) {
    // Codes are renewed game by game, and skills given one by one. A skill given twice would be refused.
    const writes = sent.filter((each) => each !== "renew_codes" && each !== "pick_skill");
    expect(writes, kind).toEqual([...new Set(writes)]);
    await expect(this.page.getByRole("alert"), `${kind} is accepted`).toHaveCount(0);
    const before = this.counted;
    this.counted = await tallies(this.game);
    if (sweeping.test(kind)) return;
    for (const [what, count] of Object.entries(this.counted)) {
      expect(Math.abs(count - (before[what] ?? 0)), `${kind} changes ${what}`).toBeLessThanOrEqual(1);
    }
  }
}
