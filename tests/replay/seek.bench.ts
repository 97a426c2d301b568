import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { expect, PHONE, test } from "../support/fixtures";
import { Game } from "../support/game";
import { imported, logInAsReferee, logOf, verify } from "./logs";

// From tests/: npx playwright test --config replay/bench.config.ts

const entries = 50_000;
const heroes = Number(process.env.HEROES ?? 40);
const seeks = 60;

/** Pairs of enemies mine, recruit and fight, with no waits, until the journal is long enough. */
async function playLongGame(game: Game): Promise<void> {
  for (let count = 0; count < heroes; count++) await game.do({ do: "add_hero", name: `Hero ${count + 1}` });
  await game.do({ do: "deal", good_home: "west" }, { do: "start" });
  const roster = Object.entries((await game.view()).heroes);
  const [good = [], evil = []] = ["good", "evil"].map((side) =>
    roster.filter(([, hero]) => hero.side === side).map(([id]) => id),
  );

  const url = `${game.server.url}/api/games/${game.game}/commands`;
  const headers = { Authorization: `Bearer ${game.server.key}` };
  let [accepted, refused] = [0, 0];
  // `fetch` would cost more than the server does.
  const options = { method: "POST", headers, agent: new Agent({ keepAlive: true }) };
  async function send(as: string, command: object) {
    const posting = request(url, options).end(JSON.stringify({ id: randomUUID(), as, ...command }));
    const [reply] = await once(posting, "response");
    await once(reply.resume(), "end");
    if (reply.statusCode === 200) accepted++;
    else if (++refused > entries) throw new Error(`The game has stalled after ${accepted} commands`);
  }
  async function prepare(hero: string, city: string) {
    await send(hero, { do: "return", city });
    for (let trip = 0; trip < 2; trip++) {
      await send(hero, { do: "take_resource", mine: 1 + (accepted % (heroes / 2)) });
      await send(hero, { do: "recruit", city, tier: 1 });
    }
  }
  async function feud(hero: string, enemy: string) {
    while (accepted < entries) {
      await Promise.all([prepare(hero, "west"), prepare(enemy, "east")]);
      await send(hero, { do: "attack", target: enemy });
    }
  }
  await Promise.all(good.map((hero, pair) => feud(hero, evil[pair] ?? "")));
  await game.do({ do: "end" });
}

async function timed<Result>(label: string, work: () => Result | Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await work();
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  return result;
}

/** In the page: from a move of the slider until the frame that shows it has been painted. */
async function timeSeeks(count: number): Promise<number[]> {
  const slider = document.querySelector("input[type=range]") as HTMLInputElement;
  const times: number[] = [];
  for (let seek = 1; seek <= count; seek++) {
    const start = performance.now();
    // The golden ratio scatters the jumps, forwards and back.
    slider.valueAsNumber = ((seek * 0.618034) % 1) * Number(slider.max);
    slider.dispatchEvent(new Event("input"));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

test("a seek in a game of 50,000 entries", async ({ server, browser }) => {
  const rules = { seconds: { respawn: 0 }, props: { mine_stock: 10_000 } };
  const game = await Game.create(server, { rules });
  await timed("play", () => playLongGame(game));
  const log = await logOf(server, game.game);
  console.log(`${log.split("\n").length - 2} entries, ${heroes} heroes, ${(log.length / 1e6).toFixed(1)} MB`);
  expect((await timed("verify", () => verify(log))).status).toBe(0);
  const copy = await timed("import", () => imported(server, log));

  const page = await browser.newPage({ ...PHONE, baseURL: server.site });
  await logInAsReferee(page, server);
  await timed("build the replay and open the page", async () => {
    await page.goto(`/replay?game=${copy}#tab=watch`);
    await page.getByRole("slider").waitFor({ timeout: 0 });
  });
  const times = await page.evaluate(timeSeeks, seeks);
  const at = (share: number) => times[Math.floor(share * (seeks - 1))]?.toFixed(0);
  console.log(`seek: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
});
