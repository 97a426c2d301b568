import { expect, test } from "../support/fixtures";
import { entriesWithId, heroOf, runningGame, times } from "./park";

// The host keeps a copy of the game every 1,024 entries, and a void carries on from one of those.
test("voids on both sides of a checkpoint keep every other command, also after a restart", async ({
  server,
}) => {
  const { game, ana, bru, cai } = await runningGame(server, { props: { mine_stock: 2000 } });
  const socket = await game.connect();
  async function carryHome(trips: number) {
    const trip = [
      { do: "take_resource", mine: 1, as: ana.hero },
      { do: "deposit", city: "west", as: ana.hero },
    ] as const;
    await Promise.all(
      times(trips, () => trip)
        .flat()
        .map((command) => socket.send(command)),
    );
  }
  await bru.do({ id: "early", do: "take_star" });
  await carryHome(550);
  await cai.do({ id: "late", do: "take_star" });
  await carryHome(550);

  const outcome = async () => ({
    stored: (await game.view()).cities.west.store?.raw,
    stars: [(await heroOf(game, bru)).star, (await heroOf(game, cai)).star],
  });
  for (const [id, stars] of [
    ["late", [true, false]],
    ["early", [false, false]],
  ] as const) {
    const entry = (await entriesWithId(game, id))[0]?.entry ?? 0;
    await game.do({ do: "void", entry, reason: "not found after all" });
    expect(await outcome()).toEqual({ stored: 1100, stars });
    await server.restart();
    expect(await outcome()).toEqual({ stored: 1100, stars });
  }
});
