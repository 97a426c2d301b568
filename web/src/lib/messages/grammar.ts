// Guesses what a theme does not say about a name, by the patterns in each language's `language.json`.
import t from "#messages/language/grammar";

const listed = (setting: string) => setting.split(" ").filter(Boolean);

/** Applies the first rule that fits. Each is written `pattern>replacement`. */
function rewritten(words: string, rules: string): string {
  for (const rule of listed(rules)) {
    const [source = "", replacement = ""] = rule.split(">");
    const pattern = new RegExp(source, "i");
    if (pattern.test(words)) return words.replace(pattern, replacement);
  }
  return words;
}

function inflected(name: string, rules: string): string {
  const inflect = (words: string) => words.replace(/\S+/g, (word) => rewritten(word, rules));
  return name.replace(new RegExp(t.agreeing, "i"), inflect);
}

export const singularOf = (name: string) => inflected(name, t.singulars);
export const pluralOf = (name: string) => inflected(name, t.plurals);

/** A thing that is counted takes the sentence's article in place of its own. */
export function withoutArticle(name: string): string {
  return name.replace(new RegExp(t.article, "i"), "");
}

/** Which of the forms in `un/una` or `a/an` a name takes, from 0. */
export function formOf(name: string, gender = ""): number {
  const stated = listed(t.genders).indexOf(gender.charAt(0));
  return stated >= 0 ? stated : Number(new RegExp(t.secondForm, "i").test(name));
}

/** Fits the word before a name to it: "de El Kraken" is "del Kraken", and "y imanes" is "e imanes". */
export function joined(text: string, name: string): string {
  return text.split(name).reduce((before, after) => {
    const word = /\S+ $/.exec(before)?.[0];
    if (!word) return before + name + after;
    return before.slice(0, -word.length) + rewritten(word + name, t.joins) + after;
  });
}
