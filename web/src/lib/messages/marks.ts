// Settles the parts of a text that a theme can change, which the build has marked (`web/messages/marks.mjs`).

/** What a theme calls things, in the language in use. */
export interface Vocabulary {
  /** A mark's words, or nothing where the book's stand. */
  word(subject: string, wording: string, book: string): string | undefined;
  /** Fits a text to the names in it: those among its arguments, and what its marks were worded as. */
  join(text: string, values: unknown[], worded: string[]): string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what no name can hold
const mark = /\x01([^\x02]*)\x02([^\x02]*)\x02([^\x03]*)\x03/g;

let vocabulary: Vocabulary | undefined;

export function setVocabulary(next: Vocabulary | undefined): void {
  vocabulary = next;
}

/** `values` are the arguments that the text was formatted with. */
function settled(text: string, values: object = {}): string {
  const worded: string[] = [];
  const whole = text.replace(mark, (_, book: string, subject: string, wording: string) => {
    const words = vocabulary?.word(subject, wording, book);
    if (words) worded.push(words);
    return words ?? book;
  });
  return vocabulary?.join(whole, Object.values(values), worded) ?? whole;
}

/** A group of messages whose texts are settled each time that they are read, so that they follow the theme. */
export function following(group: object, onto: object = {}): object {
  for (const [key, node] of Object.entries(group)) {
    let get: () => unknown = () => settled(node);
    if (typeof node !== "string") {
      const inner =
        typeof node === "function" ? (values: object) => settled(node(values), values) : following(node);
      get = () => inner;
    }
    Object.defineProperty(onto, key, { get, enumerable: true, configurable: true });
  }
  return onto;
}
