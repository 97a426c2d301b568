import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { heading, tap, toast } from "../phone/phone";
import { createQuest, screenPath } from "../quest/table";
import { button, journalRow, startGame } from "../referee/desk";
import { flawsOf } from "../referee/table";
import { test as base, expect } from "../support/fixtures";
import { root } from "../support/server";
import { withCopyOfWeb } from "../support/web";

/** `web` is a copy of that folder, for a test to change. */
const test = base.extend<{ web: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  web: ({}, use) => withCopyOfWeb(use),
});

const withBareRuleset = test.extend({
  serverOptions: async ({ web }, use) => {
    rmSync(join(web, "src/rulesets/quest"), { recursive: true });
    cpSync(join(root, "tests/rulesets/bare"), join(web, "src/rulesets/quest"), { recursive: true });
    execFileSync(process.execPath, [join(web, "build.mjs")]);
    await use({ pages: join(web, "dist") });
  },
});

withBareRuleset(
  "one component is enough, from joining to the replay",
  async ({ server, openDesk, openDevice, openPhone }) => {
    const game = await createQuest(server);
    const { join_code } = await game.desk();
    async function joinAs(name: string) {
      const phone = await openPhone();
      await phone.goto(`/j/${join_code}`);
      await phone.getByLabel("Your name").fill(name);
      await tap(phone, "Join the game");
      await expect(phone.getByText("You have a seat.")).toBeVisible();
      return phone;
    }
    const [ana, ben] = [await joinAs("Ana"), await joinAs("Ben")];
    const screen = await openDevice();
    await screen.goto(await screenPath(game));
    await expect(screen.getByText(join_code)).toBeVisible();

    const desk = await openDesk(game);
    await startGame(desk);
    await tap(ben, "Move");
    await expect(toast(ben)).toContainText("Wait for your turn");
    await tap(ana, "Move");
    await expect(journalRow(desk, "Ana makes a choice.")).toBeVisible();
    expect(await flawsOf(ana)).toEqual([]);

    await button(desk, "Pause").click();
    await expect(ana.getByText("Paused.")).toBeVisible();
    await expect(button(ana, "Move")).toBeDisabled();
    await expect(screen.getByText("Paused")).toBeVisible();

    await game.do({ do: "stop_all" });
    await tap(ben, "Ben is safe");
    await expect(ben.getByText("The referee knows that Ben is safe.")).toBeVisible();
    await game.do({ do: "all_clear" }, { do: "announce", text: "Lunch" });
    await expect(ana.getByText("The referee says: Lunch")).toBeVisible();
    await tap(ana, "Call the referee", "Call the referee");
    await expect(ana.getByText("The referee has your call.")).toBeVisible();

    await game.do({ do: "end" });
    await ana.getByRole("link", { name: "Watch the replay" }).tap();
    await expect(heading(ana, "The game is over")).toBeVisible();
    await tap(ana, "Charts");
    await tap(ana, "Keep");
    await expect(button(ana, "Results (CSV)")).toBeVisible();
  },
);

test("a phone's script holds neither the desk nor another ruleset", async ({ request, server }) => {
  const marks = { heroes: "take_resource", quest: "end_turn", desk: "all_clear" };
  async function partsIn(page: string) {
    const script = await (await request.get(`${server.url}/assets/${page}.js`)).text();
    return Object.entries(marks).flatMap(([part, mark]) => (script.includes(`do:"${mark}"`) ? [part] : []));
  }
  expect(await partsIn("phone")).toEqual(["heroes"]);
  expect(await partsIn("quest")).toEqual(["quest"]);
  expect(await partsIn("referee")).toContain("desk");
});

test("the check of the layers names each import that crosses them", ({ web }) => {
  const planted = {
    "lib/time.ts": "../shell/badges",
    "pages/print/main.tsx": "../referee/App",
    "pages/replay/App.tsx": "../../rulesets/quest/pack",
    "rulesets/quest/pack.ts": "../heroes/names",
    "shell/badges.ts": "../rulesets",
  };
  for (const [file, imported] of Object.entries(planted)) {
    const path = join(web, "src", file);
    writeFileSync(path, `import type {} from "${imported}";\n${readFileSync(path, "utf8")}`);
  }
  const { status, stderr } = spawnSync(process.execPath, ["layers.mjs"], { cwd: web, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr.match(/(?<=^web\/src\/)[^:]+/gm)?.sort()).toEqual(Object.keys(planted));
});
