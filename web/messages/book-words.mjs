// @ts-check
// Finds the messages that would show a word of the book under a theme that renames everything.
import { isLiteralElement } from "@formatjs/icu-messageformat-parser";
import { parseMessage } from "./locales.mjs";
import { marksOf, themedWording } from "./marks.mjs";

/** The quest has no theme, and the server names its own maps. */
const unthemed = /^(quest|server\/|language\/)/;

/** Each gives the subject of the same key. */
const nameTables = /^heroes\/(?:sides|cities|buildings|creatures)\/(.+)$|^skills\/(\w+)\/name$/;
const things = ["resource", "star", "artifact", "machine"];

/** Their names are everyday words in small letters. */
const properNouns = ["good", "evil", "west", "middle", "east"];

/** @param {Map<string, string>} messages */
function subjectsIn(messages) {
  const keys = [...messages.keys()].map((path) => nameTables.exec(path)?.slice(1).join("").replace("/", ""));
  return new Set([...things, ...keys]);
}

/**
 * The book's words are whatever some message marks as a bare name or its plural, so short forms count too.
 * @param {Map<string, string>} messages
 */
export function bookWords(messages) {
  const names = [...messages.values()].flatMap(marksOf).filter(({ subject, wording = "**" }) => {
    return wording === "**" && !subject.startsWith("{");
  });
  const byWord = new Map(
    names.map(({ book, subject }) => [book, properNouns.includes(subject) ? "u" : "iu"]),
  );
  return [...byWord].map(([word, flags]) => new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, flags));
}

/**
 * @param {import("./locales.mjs").Parts} parts
 * @returns {string}
 */
function literalsOf(parts) {
  const texts = parts.flatMap((part) => {
    if (isLiteralElement(part)) return [part.value];
    return "options" in part ? Object.values(part.options).map(({ value }) => literalsOf(value)) : [];
  });
  return texts.join(" ");
}

/**
 * Each fault of one language's messages, after its path.
 * @param {Map<string, string>} messages
 */
export function themeFaults(messages) {
  const [subjects, words] = [subjectsIn(messages), bookWords(messages)];

  /** @param {string} message */
  function faultOf(message) {
    const stray = marksOf(message).find(({ subject }) => !subjects.has(subject) && !subject.startsWith("{"));
    if (stray) return `marks “${stray.subject}”, which no theme names`;
    const themed = literalsOf(parseMessage(themedWording(message)));
    if (/\[[^\]]*\|/.test(themed)) return "has a mark that is not written [book's words|subject: wording]";
    const word = words.map((pattern) => pattern.exec(themed)?.[0]).find(Boolean);
    return word && `spells “${word}”, which a theme can rename: mark it, as CONTRIBUTING.md says`;
  }

  return [...messages].flatMap(([path, message]) => {
    const isUnmarkedName = nameTables.test(path) && marksOf(message).length === 0;
    if (isUnmarkedName) return [`${path} is a name that a theme can change: write it [Name|key]`];
    const fault = !unthemed.test(path) && faultOf(message);
    return fault ? [`${path} ${fault}`] : [];
  });
}
