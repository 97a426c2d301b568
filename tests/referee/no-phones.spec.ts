import { once } from "node:events";
import { get } from "node:http";
import type { Page } from "@playwright/test";
import { expect, LAPTOP, test } from "../support/fixtures";
import type { Game } from "../support/game";
import { HOST, type Server } from "../support/server";
import { step } from "./desk";

const note = "No phone has got through yet";
const nextPollMs = 5000;

/** On a clock that the test can move. A jump only spares it the wait for the next poll, so one may be lost. */
async function openAdvice(page: Page, { server, game }: Game): Promise<void> {
  await page.clock.install();
  await page.goto(`/referee?game=${game}#key=${server.key}`);
  await step(page, "Join");
  await page.getByText(note).click();
}

/** Another loopback address stands for another machine. */
async function visitFromElsewhere(server: Server, host: string): Promise<void> {
  const request = get(`${server.url}/healthz`, { localAddress: "127.0.0.2", headers: { host } });
  const [reply] = await once(request, "response");
  reply.resume();
}

test("the desk says what to try until a phone gets through", async ({ server, game, openDevice }) => {
  const page = await openDevice(LAPTOP);
  await openAdvice(page, game);
  await expect(page.getByText("client isolation")).toBeVisible();

  // As the laptop's own browser looks from inside a container.
  await visitFromElsewhere(server, "localhost:8080");
  expect((await server.referee.call("GET /api/server")).phone_seen).toBe(false);
  await visitFromElsewhere(server, HOST);
  await page.clock.fastForward(nextPollMs);
  await expect(page.getByText(note)).toBeHidden();
});

test("the advice on the firewall is for the server's system", async ({ server, game, openDevice }) => {
  const info = await server.referee.call("GET /api/server");
  const page = await openDevice(LAPTOP);
  await openAdvice(page, game);
  for (const [system, in_container, advice] of [
    ["windows", false, "public network, and keeps phones out of port 8081"],
    ["macos", false, "System Settings"],
    ["linux", false, "ufw allow 8081/tcp"],
    ["linux", true, "Publish port 8081"],
  ] as const) {
    await page.route("**/api/server?*", (route) =>
      route.fulfill({ json: { ...info, system, in_container, url: "http://192.168.1.20:8081" } }),
    );
    await page.clock.fastForward(nextPollMs);
    await expect(page.getByText(advice)).toBeVisible();
  }
});
