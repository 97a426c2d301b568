import { expect, PHONE, test } from "../support/fixtures";
import { Actor } from "../support/game";
import { button, confirm, dialog, journalRow, panel, tab } from "./desk";
import { runningGame } from "./table";

test("the desk appoints, moves and revokes a marshal, and hears of their voids", async ({
  server,
  openDesk,
  openDevice,
}) => {
  const { game, Ana } = await runningGame(server);
  const page = await openDesk(game);
  await tab(page, "Game");
  const marshals = panel(page, "Marshals");
  await marshals.getByLabel("Marshal's name").fill("Marta");
  await button(marshals, "Add the marshal").click();
  await expect(dialog(page)).toContainText("West City Not connected yet");
  const link = await dialog(page).getByText("/station#key=").innerText();
  const key = link.split("=").pop() ?? "";
  const marta = new Actor(server.client(key), game.game);
  await marta.do({ do: "take_resource", mine: 1, as: Ana.hero });
  await expect(dialog(page)).toContainText("In touch");
  await page.keyboard.press("Escape");
  await expect(marshals.getByRole("combobox", { name: "Post", exact: true })).toHaveValue("city:middle");
  await marshals.getByLabel("Where Marta stands").selectOption("Mine 2");
  await expect.poll(async () => (await marta.view()).marshal?.post).toBe("mine:2");

  // The desk's address and a scanned badge both lead a marshal to the station.
  const phone = await openDevice(PHONE);
  await phone.route("**/station", (route) =>
    route.fulfill({ contentType: "text/html", body: "<title>Station</title>" }),
  );
  for (const [address, landing] of [
    [`/referee#key=${key}`, "/station"],
    ["/referee", "/station"],
    ["/#s=ACDEFH", "/station#s=ACDEFH"],
    ["/s/ACDEFJ", "/station#s=ACDEFJ"],
  ] as const) {
    await phone.goto(address, { waitUntil: "commit" });
    await expect(phone).toHaveURL(landing);
  }

  await Ana.do({ do: "deposit", city: "west" });
  await marta.do({ do: "void", entry: (await marta.view()).marshal?.last_act?.entry ?? 0, reason: "a slip" });
  await expect(panel(page, "Inbox")).toContainText(
    "Marta took an act back, which undid or changed this one for Ana",
  );
  await button(marshals, /^Revoke the post of/).click();
  await confirm(page, "Revoke");
  await expect(marshals.getByRole("listitem")).toHaveCount(0);
  await expect(journalRow(page, "a slip")).toContainText("Marta");
});
