import t from "#messages/language";

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** "1:05", or "1:02:03" past the hour. */
export function clockText(ms: number): string {
  const total = Math.max(0, Math.floor(ms / 1000));
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  const seconds = twoDigits(total % 60);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

/** A time of the game as the language says it: some count on in minutes past the hour, as in football. */
export function spokenClockText(ms: number): string {
  if (t.settings.spokenClock !== "minutes") return clockText(ms);
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** A moment of the game inside a sentence, where a bare "16:00" would read as four in the afternoon. */
export function momentText(ms: number): string {
  return t.moment({ time: spokenClockText(ms) });
}

/** Time left, rounded up so that it reads 0:00 only when it is over. */
export function timeLeftText(ms: number): string {
  return clockText(Math.ceil(ms / 1000) * 1000);
}

/** "45 s", "2 min", "1 min 30 s". */
export function durationText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return t.units.seconds({ seconds });
  return seconds % 60 === 0
    ? t.units.minutes({ minutes })
    : t.units.minutesAndSeconds({ minutes, seconds: seconds % 60 });
}

export function pause(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}
