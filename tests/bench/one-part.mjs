import { parts, seconds, size } from "./options.mjs";

const giveUp = () => {
  throw new Error("This part did not finish.");
};
// A lost answer would otherwise be waited for without end.
setTimeout(giveUp, (200 * Math.max(size, 1) + 20 * seconds) * 1000);

const { run } = await import(`./parts/${parts[0]}.mjs`);
// The peers' clients would keep trying to reconnect.
process.send(await run(), () => process.exit(0));
