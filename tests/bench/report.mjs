/** To three figures or so, with its unit. */
export function figure(value, unit) {
  const decimals = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  const text = value.toLocaleString("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return `${text} ${unit}`;
}

export const count = (value) => value.toLocaleString("en");

export const gamesOf = (games, heroes) => `${games === 1 ? "1 game" : `${count(games)} games`} of ${heroes}`;

/** In Markdown. The first row is the heading. */
export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  const [heading, ...body] = rows;
  const lines = [heading, widths.map((width) => "-".repeat(width)), ...body].map(line);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}

export const result = (isMet) => (isMet ? "met" : "**missed**");

function target(what, goal, value, unit, isMet) {
  return [what, `${goal} ${unit}`, figure(value, unit), result(isMet)];
}

export const atMost = (what, value, most, unit) =>
  target(what, `at most ${most}`, value, unit, value <= most);
export const atLeast = (what, value, least, unit) =>
  target(what, `at least ${least}`, value, unit, value >= least);
