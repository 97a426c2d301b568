/** How old a view is. */
export interface Age {
  ms: number;
  /** The phone's date has jumped since, so it may be any amount older. */
  atLeast: boolean;
}

/** No game has so long a gap. */
const longestGapMs = 12 * 3600_000;

/** Whether time that only the device's date has measured can be believed. */
export function isCredible(gapMs: number): boolean {
  return gapMs >= 0 && gapMs <= longestGapMs;
}

/** What a phone keeps of a link, to show while the server cannot be heard. */
export interface LastView<View> {
  view: View;
  /** New whenever a tab has heard the server, so that the other tabs know theirs to be older. */
  id: string;
  /** The rest is as it was at this date, by the phone. */
  date: number;
  age: Age;
  gameMs: number;
  running: boolean;
}

export interface ViewMemory<View> {
  read(): LastView<View> | null;
  write(last: LastView<View> | null): void;
}
