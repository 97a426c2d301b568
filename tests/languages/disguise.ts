// A theme that renames everything in every language, with names that `readingPseudo` still finds by the book's.
import { fileURLToPath } from "node:url";
import { accent } from "../../web/messages/accents.mjs";
import { flatten, readLocales } from "../../web/messages/locales.mjs";
import { marksOf } from "../../web/messages/marks.mjs";

/** Every name ends in the signs that mean something to HTML, ICU and spreadsheets. */
export const signs = "<b>{x}'=";

const locales = readLocales(fileURLToPath(new URL("../../web/locales", import.meta.url)));
export const languages = Object.entries(locales).map(([code, tree]) => ({ code, messages: flatten(tree) }));

function termAt(path: string) {
  const names = languages.map(({ code, messages }) => {
    const book = marksOf(messages.get(path) ?? "")[0]?.book ?? "";
    return [code, book.replace(/./g, accent) + signs];
  });
  return { name: Object.fromEntries(names) as Record<string, string> };
}

/** `pattern` picks the messages that are names, and its group is each one's key. */
function termsAt(pattern: RegExp) {
  const paths = [...flatten(locales.en).keys()].flatMap((path) => {
    const key = pattern.exec(path)?.[1];
    return key ? [[key, termAt(path)] as const] : [];
  });
  return Object.fromEntries(paths);
}

export function disguisedTheme() {
  return {
    sides: termsAt(/^heroes\/sides\/(.+)/),
    cities: termsAt(/^heroes\/cities\/(.+)/),
    buildings: termsAt(/^heroes\/buildings\/(.+)/),
    skills: termsAt(/^skills\/(.+)\/name/),
    creatures: {
      good: termsAt(/^heroes\/creatures\/good\/(.+)/),
      evil: termsAt(/^heroes\/creatures\/evil\/(.+)/),
    },
    things: {
      resource: termAt("heroes-phone/services/machineNote"),
      star: termAt("heroes/props/star"),
      artifact: termAt("heroes/props/artifact"),
      machine: termAt("heroes-desk/ruleLabels/bonuses/machine"),
    },
  };
}
