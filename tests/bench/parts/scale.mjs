import { idleCost, Load, median } from "../load.mjs";
import { atMost, count, figure, printTable } from "../report.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

const HEROES = 16;
const PER_SECOND = 500;

async function measure(games, seconds) {
  const heraldo = await Heraldo.start();
  const { server } = heraldo;
  const load = new Load(server, await heraldo.fill(games, HEROES), PER_SECOND);
  await load.warmUp();
  const { cpu, sightings } = await load.run(seconds);
  const idle = await idleCost(server, seconds);
  const busy = cpu - idle / PER_SECOND;
  const row = [
    count(games * HEROES),
    figure(idle / 10_000, "%"),
    figure(busy, "µs"),
    figure(cpu, "µs"),
    figure(median(sightings), "ms"),
    figure(server.peakMebibytes(), "MiB"),
  ];
  await server.stop();
  return { busy, row };
}

export async function scale(seconds) {
  const few = await measure(64, seconds);
  // Long enough, by default, to take in the 20 s after which a silent phone is pinged.
  const many = await measure(625, 3.5 * seconds);
  printTable(`Ten times the phones, ${PER_SECOND} commands a second`, [
    [
      "Phones",
      "Idle, of one core",
      "CPU a command",
      "With the idle cost",
      "Change seen, median",
      "Peak memory",
    ],
    few.row,
    many.row,
  ]);
  return [atMost("CPU a command with ten times the phones", many.busy / few.busy, 1.5, "×")];
}
