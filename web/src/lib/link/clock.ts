/** The server's game time, carried forward by this device's steady clock. The device's date only bridges gaps. */
export class GameClock {
  /** Half the latest round trip. */
  delayMs = 0;
  running = false;
  private gameMs = 0;
  private setAt = 0;
  private guessed = false;
  private bestRoundTripMs = Infinity;

  now(): number {
    return this.running ? this.gameMs + performance.now() - this.setAt : this.gameMs;
  }

  /** Forgets which round trips were quick: the network may be another. */
  distrust(): void {
    this.bestRoundTripMs = Infinity;
  }

  /** Takes a time that the server sent unasked. It may have been held up, so it never sets a running clock back. */
  observe(timeMs: number, running: boolean): void {
    const startsNow = running && (!this.running || this.guessed);
    const earliest = startsNow ? timeMs + this.delayMs : Math.max(this.now(), timeMs);
    this.running = running;
    this.guessed = false;
    this.set(running ? earliest : timeMs);
  }

  /** Takes the answer to a question. A slow trip says little, so it only keeps the clock within what is possible. */
  measure(timeMs: number, roundTripMs: number): void {
    this.delayMs = roundTripMs / 2;
    // The best trip is slowly forgotten, in case the network has become slower for good.
    this.bestRoundTripMs = Math.min(this.bestRoundTripMs + 10, roundTripMs);
    if (!this.running) return;
    const quick = roundTripMs <= this.bestRoundTripMs + 100;
    this.set(quick ? timeMs + this.delayMs : Math.min(Math.max(this.now(), timeMs), timeMs + roundTripMs));
  }

  /** Adds time that passed while the device slept and its steady clock stood still. */
  skip(sleptMs: number): void {
    if (this.running) this.set(this.now() + sleptMs);
  }

  /** Goes on from a stored time, until the server's first word. */
  guess(timeMs: number, running: boolean): void {
    this.running = running;
    this.guessed = true;
    this.set(timeMs);
  }

  private set(gameMs: number): void {
    this.gameMs = gameMs;
    this.setAt = performance.now();
  }
}
