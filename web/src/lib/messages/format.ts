// Fills in an ICU message that the build has parsed (`web/messages/compile.mjs`), so that no page needs a parser.

type Branches = Record<string, Parts>;

/** Text, `[argument]`, or an argument with its kind. A plural's `#` is that plural's argument, as a number. */
export type Part = string | [string] | [string, "number"] | [string, "select" | "plural", Branches];
export type Parts = Part[];
export type Values = Record<string, string | number>;

const branch = (branches: Branches, key: string) =>
  Object.keys(branches).includes(key) ? branches[key] : undefined;

export function formatterFor(language: string): (parts: Parts, values: Values) => string {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);

  function formatPart(part: Part, values: Values): string {
    if (typeof part === "string") return part;
    const value = values[part[0]] ?? "";
    if (part.length === 1) return String(value);
    if (part.length === 2) return numbers.format(Number(value));
    const [, kind, branches] = part;
    const chosen =
      kind === "select"
        ? branch(branches, String(value))
        : (branches[`=${value}`] ?? branches[plurals.select(Number(value))]);
    return format(chosen ?? branches.other ?? [], values);
  }

  const format = (parts: Parts, values: Values) => parts.map((part) => formatPart(part, values)).join("");
  return format;
}
