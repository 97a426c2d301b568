// Both laptops and a phone around a take-over, in the pseudo-language.
import type { Page } from "@playwright/test";
import { park } from "../phone/park";
import { act, region } from "../phone/phone";
import { button, dialog } from "../referee/desk";
import { type Pair, withPair } from "../spare/pair";
import { SMALL_PHONE } from "./proofreader";
import { test as base, expect } from "./pseudo";

const test = base.extend<{ pair: Pair }>({ pair: withPair });

test("a spare laptop", async ({ server, pair, openDesk, openPhone, openDevice, proofreader }) => {
  proofreader.allow("Ana", "Bea", "Carlos", "Dani", "Saturday in the park");
  proofreader.allow(`${pair.spare.url}/referee`, pair.spare.url, pair.link.url);
  proofreader.allow(server.data, pair.spare.data);
  const read = (page: Page, stop: string) => proofreader.readAtBothSizes(page, stop);
  async function readDialog(page: Page, opener: string) {
    await button(page, opener).click();
    await read(page, opener);
    await button(dialog(page), "Close").click();
  }

  const { game, Ana } = await park(server);
  await pair.follow();
  const phone = await openPhone(Ana, SMALL_PHONE);
  const spare = await pair.openSpareDesk(openDevice);
  await readDialog(spare, "Take over");
  pair.link.cut();
  await act(phone, "Star", "Take it");
  await readDialog(spare, "Stop being a spare");
  await readDialog(spare, "Stop Heraldo");

  await server.restart();
  const first = await openDesk(game);
  // Until the desk has heard of the spare, Resume asks nothing.
  await expect(button(first, "There is no spare any more")).toBeVisible();
  await readDialog(first, "Resume");
  await readDialog(first, "There is no spare any more");
  await server.kill();
  await expect(phone.getByText("My private code")).toBeVisible();
  await proofreader.read(phone, "a phone cut off");
  await expect(button(spare, "Silence")).toBeVisible();
  await button(spare, "Take over").click();
  await read(spare, "the alarm");

  await button(dialog(spare), "Take over now").click();
  await expect(button(spare, "Resume")).toBeVisible();
  await read(spare, "taken over");
  await button(spare, "Resume").click();
  await expect(region(phone, "The game goes on")).toBeVisible();
  await expect(phone.getByText("Sent again")).toBeVisible();
  await proofreader.read(phone, "a phone that has moved");
  await server.restart();
  await expect(first.getByText("The game goes on elsewhere")).toBeVisible();
  await read(first, "stood down");
});
