// Browsers treat 127.0.0.1 as they treat HTTPS, and heraldo.test as they treat a park's plain HTTP.
import { expect, park, test } from "./park";
import { heading, tap } from "./phone";

test("only a secure page keeps the screen awake when asked, and can go on the home screen", async ({
  server,
  openPhone,
}) => {
  const { game, Ana } = await park(server);
  const page = await openPhone(Ana);
  const awake = page.getByLabel("Keep the screen on");
  await tap(page, "Settings");
  await expect(heading(page, "Settings")).toBeVisible();
  await expect(awake).toBeHidden();

  await page.goto(`${server.url}/r/${(await game.desk()).seats[Ana.hero]?.recovery_code}`);
  await tap(page, "Play on this phone");
  const browser = await page.context().newCDPSession(page);
  const { targetInfo } = await browser.send("Target.getTargetInfo");
  const { browserContextId } = targetInfo;
  await browser.send("Browser.grantPermissions", { permissions: ["wakeLockScreen"], browserContextId });
  const locks = await page.evaluateHandle(() => {
    const granted: WakeLockSentinel[] = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => {
      const lock = await request(type);
      granted.push(lock);
      return lock;
    };
    return granted;
  });
  const held = () => locks.evaluate((all) => all.map(({ released }) => !released));

  await tap(page, "Settings");
  await awake.check();
  await expect.poll(held).toEqual([true]);
  // A phone drops the lock when the page is hidden, so it is taken again on coming back.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(held).toEqual([false, true]);
  await awake.uncheck();
  await expect.poll(held).toEqual([false, false]);

  const manifest = await browser.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  expect(JSON.parse(manifest.data ?? "")).toMatchObject({
    name: "Heraldo",
    start_url: "/",
    display: "standalone",
  });
});
