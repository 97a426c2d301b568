// Guesses what a theme does not say about a name, by the patterns in each language's `language.json`.
import t from "#messages/language/grammar";

const listed = (setting: string) => setting.split(" ").filter(Boolean);

/** Applies the first of the rules, each written `pattern>replacement`, to each word that agrees. */
function inflected(name: string, rules: string): string {
  function inflect(word: string): string {
    for (const rule of listed(rules)) {
      const [pattern = "", replacement = ""] = rule.split(">");
      const ending = new RegExp(pattern, "i");
      if (ending.test(word)) return word.replace(ending, replacement);
    }
    return word;
  }
  return name.replace(new RegExp(t.agreeing, "i"), (words) => words.replace(/\S+/g, inflect));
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

/** Each contraction is written `de+el>del`. */
export function contracted(text: string, name: string): string {
  return listed(t.contractions).reduce((joined, rule) => {
    const [before, article = "", both] = rule.split(/[+>]/);
    if (!name.toLowerCase().startsWith(`${article} `)) return joined;
    return joined.replaceAll(` ${before} ${name}`, () => ` ${both}${name.slice(article.length)}`);
  }, text);
}
