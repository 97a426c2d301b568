// Moves a page's clocks, and leaves its timers real. Playwright's own `clock` can lose a jump: if one of the page's
// timers has just fired, the clock is set back to that timer's time.
import type { Page } from "@playwright/test";

/** The pages that this tab loads from now on find the device's date later by so much. */
export function shiftDate(page: Page, laterMs: number) {
  return page.addInitScript((shift) => {
    const { now } = Date;
    Date.now = () => now() + shift;
  }, laterMs);
}

/** So much time passes at once for the open page, which notices at its next tick. */
export function skipTime(page: Page, ms: number) {
  return page.evaluate((skipped) => {
    for (const clock of [performance, Date]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + skipped;
    }
  }, ms);
}
