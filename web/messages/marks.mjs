// @ts-check
// A message marks the words that a theme can change: `[a star|star: a/an *]`. CONTRIBUTING.md explains it.

const mark = /\[([^[\]|]*)\|(\w+|\{\w+\})(?:: ([^[\]|{}]*))?\]/g;

/**
 * Swaps the brackets for control characters, so that brackets in an argument's value are never taken for a mark.
 * `src/lib/messages/marks.ts` reads the result.
 * @param {string} message
 */
export function compileMarks(message) {
  return message.replace(mark, (_, book, subject, wording = "*") => {
    return `\x01${book}\x02${subject.replace("{", "={")}\x02${wording}\x03`;
  });
}

/**
 * A subject is a key such as `star`, or an argument such as `{side}`. A mark with no wording is the bare name.
 * @param {string} message
 */
export function marksOf(message) {
  return [...message.matchAll(mark)].map(([, book = "", subject = "", wording]) => ({
    book,
    subject,
    wording,
  }));
}

/**
 * As it reads when a theme renames everything, with `*` for each name.
 * @param {string} message
 */
export function themedWording(message) {
  return message.replace(mark, (_whole, _book, _subject, wording = "*") => wording);
}
