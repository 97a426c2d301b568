import { createHash, createHmac } from "node:crypto";

// A verifier of the chain and the dice, written from docs/replay.md alone: it shares no code with Heraldo.

interface Line {
  entry: number;
  prev: string;
  kind: string;
  origin?: number;
  seed?: string;
  seed_hash?: string;
  dice?: { purpose: string; ordinal: number; sides: number; face: number }[];
}

interface Header {
  name: string;
  entries: number;
  last_link: string;
  checksum: string;
  players: Record<string, { name: string; number: number }>;
  attachments: Record<string, string>;
}

export const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

function demand(condition: boolean, fault: string): void {
  if (!condition) throw new Error(fault);
}

function faceOf(seed: string, key: string, sides: number): number {
  for (let attempt = 0; ; attempt++) {
    const draw = createHmac("sha256", seed).update(`${key}:${attempt}`).digest().readUInt32BE();
    if (draw < 2 ** 32 - (2 ** 32 % sides)) return (draw % sides) + 1;
  }
}

function checksumOf({ name, players, attachments }: Header): string {
  const byKey = <Value>(map: Record<string, Value>) =>
    Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));
  const ofPlayers = byKey(players).flatMap(([id, player]) => [id, player.number, player.name]);
  return sha256([name, ...ofPlayers, ...byKey(attachments).flat()].map((value) => `${value}\n`).join(""));
}

/** Throws at the first fault. */
export function checkAsOutsider(text: string): { lastLink: string; dice: number } {
  const [first = "", ...lines] = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const header: Header = JSON.parse(first);
  const faces = new Map<string, number>();
  let unproved: [key: string, sides: number, face: number][] = [];
  let [link, commitment, dice] = ["0".repeat(64), "", 0];

  lines.forEach((raw, index) => {
    const line: Line = JSON.parse(raw);
    demand(line.entry === index + 1 && line.prev === link, `the chain breaks at entry ${index + 1}`);
    link = sha256(raw);
    if (line.kind === "seed") commitment = line.seed_hash ?? "";
    for (const { purpose, ordinal, sides, face } of line.dice ?? []) {
      const key = [line.origin, purpose, ordinal, sides].join(":");
      if (!faces.has(key)) unproved.push([key, sides, face]);
      demand((faces.get(key) ?? face) === face, `${key} was rolled again`);
      faces.set(key, face);
    }
    if (line.kind !== "reveal") return;
    const seed = line.seed ?? "";
    demand(sha256(seed) === commitment, "that is another seed");
    for (const [key, sides, face] of unproved)
      demand(faceOf(seed, key, sides) === face, `${key} is not the seed's`);
    dice += unproved.length;
    unproved = [];
  });
  demand(lines.length === header.entries && link === header.last_link, "the log is cut short");
  demand(checksumOf(header) === header.checksum, "the header was altered");
  return { lastLink: link, dice };
}
