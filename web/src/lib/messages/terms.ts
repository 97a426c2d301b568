// Gives every message the names of the game's theme.

import { formOf, joined, pluralOf, singularOf, withoutArticle } from "./grammar";
import type { Localised } from "./localised";
import { setVocabulary } from "./marks";
import { language, sourceLanguage } from "./messages";

type Texts = Localised | null;

interface Term {
  name?: Texts;
  plural?: Texts;
  gender?: Texts;
}

type Terms = Readonly<Record<string, Term | null | undefined>> | null;

/** The part of a theme that names things. A mark's subject is a key of one of these; a creature's is `good1`. */
export interface Names {
  sides?: Terms;
  cities?: Terms;
  buildings?: Terms;
  skills?: Terms;
  /** Only these are counted, so only they have a plural and take an article. */
  things?: Terms;
  creatures?: Readonly<Record<string, Terms | undefined>> | null;
}

interface Noun {
  name: string;
  plural: string;
  form: number;
  counted: boolean;
}

let adopted: Names = {};
let known: { language: string; nouns: Map<string, Noun> } | undefined;

function nounOf(term: Term, counted: boolean): Noun | undefined {
  const names = typeof term.name === "string" ? { [language()]: term.name } : (term.name ?? {});
  // The plural and the gender must be those of the very name that is shown.
  const code = [language(), sourceLanguage, ...Object.keys(names)].find((each) => names[each]);
  if (!code) return undefined;
  const read = (texts?: Texts) => (typeof texts === "string" ? texts : texts?.[code]) || undefined;
  const given = names[code] ?? "";
  if (!counted) return { name: given, plural: given, form: 0, counted };

  const [bare, stated] = [withoutArticle(given), read(term.plural)];
  const name = stated ? bare : singularOf(bare);
  const plural = withoutArticle(stated ?? (name === bare ? pluralOf(bare) : bare));
  const article = given.slice(0, given.length - bare.length);
  return { name, plural, form: formOf(article + name, read(term.gender)), counted };
}

/** By subject: a key, or `=` and the name itself for a mark about an argument. */
function nouns(): Map<string, Noun> {
  if (known?.language === language()) return known.nouns;
  const found = new Map<string, Noun>();
  function add(terms?: Terms, prefix = "") {
    for (const [key, term] of Object.entries(terms ?? {})) {
      const noun = term && nounOf(term, terms === adopted.things);
      if (noun) found.set(prefix + key, noun).set(`=${noun.name}`, noun);
    }
  }
  for (const group of ["things", "sides", "cities", "buildings", "skills"] as const) add(adopted[group]);
  for (const [side, tiers] of Object.entries(adopted.creatures ?? {})) add(tiers, side);
  known = { language: language(), nouns: found };
  return found;
}

function word(subject: string, wording: string, book: string): string | undefined {
  const noun = nouns().get(subject);
  if (!noun) return undefined;
  const words = wording
    .replace(/[^\s/]+(\/[^\s/]+)+/g, (forms) => forms.split("/")[noun.form] ?? forms)
    .replace(/\*+/g, (stars) => (stars === "*" ? noun.name : noun.plural));
  if (!noun.counted) return joined(words, noun.name);
  return /^\P{L}?\p{Lu}/u.test(book) ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}

function join(text: string, values: unknown[], worded: string[]): string {
  const names = values.map(String).filter((value) => nouns().has(`=${value}`));
  return [...names, ...worded].reduce(joined, text);
}

/** From now on every message is worded for this theme. With none, it is the book's. */
export function adoptNames(theme?: Names | null): void {
  if (theme === adopted) return;
  adopted = theme ?? {};
  known = undefined;
  setVocabulary({ word, join });
}

/** Words something for another theme than the page's: `{}` for the book's, or that of another game. */
export function withNames<Result>(theme: Names | null | undefined, read: () => Result): Result {
  const own = adopted;
  adoptNames(theme);
  try {
    return read();
  } finally {
    adoptNames(own);
  }
}

/** Nothing, where the theme leaves the book's name. */
export function themedName(subject: string): string | undefined {
  return nouns().get(subject)?.name;
}
