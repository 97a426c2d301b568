import { tour } from "../phone/tour";
import { test } from "../support/fixtures";
import { keep, sideBySide, snap } from "./album";

const looks = {
  day: { side: "good", options: {} },
  dusk: { side: "evil", options: { locale: "es", colorScheme: "dark" } },
} as const;

const strips = {
  phone: ["day home", "day victory", "dusk build", "day show"],
  joining: ["day join", "day briefing", "day skills", "dusk dealt"],
  trouble: ["day way-home", "day no-signal", "day referee", "day emergency"],
};

test("the player's phone", async ({ server, openPhone, openDevice }) => {
  const wanted = Object.values(strips).flat();
  const screens = new Map<string, Buffer>();
  for (const [look, { side, options }] of Object.entries(looks)) {
    const page = await openPhone(undefined, {
      ...options,
      viewport: { width: 360, height: 700 },
      bypassCSP: true,
    });
    await tour(page, server, side, async (screen) => {
      if (wanted.includes(`${look} ${screen}`)) screens.set(`${look} ${screen}`, await snap(page));
    });
  }

  const blank = await openDevice({ viewport: { width: 1600, height: 800 } });
  for (const [name, parts] of Object.entries(strips)) {
    const row = parts.flatMap((part) => screens.get(part) ?? []);
    keep(name, await sideBySide(blank, row));
  }
});
