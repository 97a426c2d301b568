// How the messages read under a theme. No page is opened.
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { bookWords } from "../../web/messages/book-words.mjs";
import { compileSections } from "../../web/messages/compile.mjs";
import { argumentsOf, flatten, parseMessage, readLocales } from "../../web/messages/locales.mjs";
import { section, setMessages } from "../../web/src/lib/messages/messages";
import { adoptNames, type Names, withNames } from "../../web/src/lib/messages/terms";
import { disguisedTheme } from "./disguise";

const locales = readLocales(fileURLToPath(new URL("../../web/locales", import.meta.url)));

let spoken = "";

function speak(code: string, theme: Names) {
  if (code !== spoken) setMessages(code, compileSections(locales.en, locales[code] ?? {}));
  spoken = code;
  adoptNames(theme);
}

function read(path: string, values: object = {}): string {
  const [file = "", ...keys] = path.split("/");
  const message = keys.reduce((group, key) => Reflect.get(group, key), section<object>(file));
  return typeof message === "function" ? message(values) : String(message);
}

test.afterEach(() => adoptNames({}));

test("no message of any language keeps a word of the book under a theme that renames everything", () => {
  for (const [code, tree] of Object.entries(locales)) {
    const messages = flatten(tree);
    const words = bookWords(messages);
    speak(code, disguisedTheme());
    const faults: string[] = [];
    for (const [path, message] of messages) {
      if (/^(quest|server\/|language\/)/.test(path)) continue;
      for (const count of [0, 1, 2]) {
        const needed = [...argumentsOf(parseMessage(message))];
        const values = needed.map(([name, type]) => [
          name,
          type === "number" ? count : read("heroes/sides/good"),
        ]);
        const text = read(path, Object.fromEntries(values));
        if (words.some((word) => word.test(text)) || /(?!\n)\p{Cc}/u.test(text))
          faults.push(`${path}: ${text}`);
      }
    }
    expect(faults).toEqual([]);
  }
});

test("a thing with only a name gets its article and its plural", () => {
  const told = {
    en: [
      ["anchor", "an anchor", "Anchors"],
      ["Doubloons", "a Doubloon", "Doubloons"],
      ["piece of eight", "a piece of eight", "Pieces of eight"],
      ["The Old Ruby", "an Old Ruby", "Old Rubies"],
      ["unicorn's hourglass", "a unicorn's hourglass", "Unicorn's hourglasses"],
    ],
    es: [
      ["espada", "una espada", "Espadas"],
      ["Doblones", "un Doblón", "Doblones"],
      ["cañón", "un cañón", "Cañones"],
      ["La Perla Negra", "una Perla Negra", "Perlas Negras"],
      ["mapa del tesoro", "un mapa del tesoro", "Mapas del tesoro"],
      ["cruz de plata", "una cruz de plata", "Cruces de plata"],
    ],
  };
  for (const [code, cases] of Object.entries(told)) {
    for (const [name, one, many] of cases) {
      speak(code, { things: { artifact: { name } } });
      expect([read("heroes-phone/gifts/artifact"), read("heroes/nouns/artifacts")]).toEqual([one, many]);
    }
  }
});

test("a stated plural and gender hold, in their own language only", () => {
  const star = { name: { en: "lotus", es: "foto" }, plural: { en: "loti" }, gender: "f" };
  speak("es", { things: { star } });
  expect([read("heroes-phone/acts/take_star"), read("heroes/nouns/stars")]).toEqual([
    "Coger una foto",
    "Fotos",
  ]);
  speak("en", { things: { star } });
  expect([read("heroes-phone/acts/take_star"), read("heroes/nouns/stars")]).toEqual(["Take a lotus", "Loti"]);
});

test("a side's name takes no article or verb of the book, and the other side keeps the book's", () => {
  const theme = { sides: { evil: { name: "El Kraken" } }, cities: { west: { name: "El Dorado" } } };
  speak("es", theme);
  const sentences = ["print/rulesCard/skillsOf", "heroes/screen/wins", "heroes-phone/lobby/side"];
  const about = (side: string) => sentences.map((path) => read(path, { side: read(`heroes/sides/${side}`) }));
  expect(about("evil")).toEqual([
    "Habilidades del Kraken",
    "¡Victoria para El Kraken!",
    "Luchas por El Kraken",
  ]);
  expect(about("good")).toEqual(["Habilidades del Bien", "¡Gana el Bien!", "Luchas por el Bien"]);
  expect(read("heroes-phone/acts/return", { city: read("heroes/cities/west") })).toBe("Llegar al Dorado");
  expect(withNames({}, () => read("heroes/sides/evil"))).toBe("Mal");
  expect(read("heroes/sides/evil")).toBe("El Kraken");

  speak("es", { things: { artifact: { name: "imán" } } });
  expect(read("print/tags/title")).toBe("Etiquetas de ejes e imanes");

  speak("en", { sides: { evil: { name: "Pirates" } } });
  expect(read("heroes/screen/wins", { side: "Pirates" })).toBe("Victory for Pirates!");
});

test("names and arguments are never read as messages", () => {
  const name = "<b>{hero}'=$& * a/an [x|star]";
  speak("en", { skills: { light: { name } }, things: { star: { name: "gem" } } });
  const told = read("heroes/events/frozen", { hero: "[a star|star]", target: "Bea" });
  expect(told).toBe(`[a star|star] freezes Bea with ${name}.`);
});
