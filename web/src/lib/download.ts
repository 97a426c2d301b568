/** Long enough for a slow phone to have asked its owner where to save. */
const lingerMs = 120_000;

export function download(name: string, contents: Blob): void {
  const url = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), lingerMs);
}

/** A name that any system takes, made of a game's or a hero's. */
export function fileName(name: string, extension: string): string {
  const plain = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return `heraldo-${[...plain].slice(0, 60).join("") || "game"}.${extension}`;
}
