import { flawsOf } from "../referee/table";
import { expect, test } from "../support/fixtures";
import { camp, openStation } from "./station";
import { tour } from "./tour";

test("every screen of the station passes axe at 320 px, in Spanish", async ({ server, openDevice }) => {
  const children = await camp(server, 8, { loose_resources: true });
  const options = {
    viewport: { width: 320, height: 568 },
    locale: "es-ES",
    reducedMotion: "reduce",
  } as const;
  const { page } = await openStation(children.game, openDevice, "city:west", options);
  const found: string[] = [];
  await tour(page, children, async (screen) => {
    found.push(...(await flawsOf(page)).map((flaw) => `${screen}: ${flaw}`));
  });
  expect(found).toEqual([]);
});
