// A marshal's station, in the pseudo-language.
import { camp, names, openStation } from "../station/station";
import { tour } from "../station/tour";
import { SMALL_PHONE } from "./proofreader";
import { test } from "./pseudo";

test("a marshal's station, from the lobby to the end", async ({ server, openDevice, proofreader }) => {
  proofreader.allow(...names, "Marta", "Saturday in the park");
  const children = await camp(server, 8, { loose_resources: true });
  const { page } = await openStation(children.game, openDevice, "city:west", SMALL_PHONE);
  await tour(page, children, (screen) => proofreader.read(page, screen));
});
