import t from "#messages/own-skills/form";
import type { OwnSkill } from "../../../../../generated/protocol";
import { languages } from "../../../../../lib/messages/languages";
import { localised } from "../../../../../lib/messages/localised";
import { language } from "../../../../../lib/messages/messages";

type Words = OwnSkill["name"];

/** One text is taken to be in the organiser's language. */
const byLanguage = (words: Words) => (typeof words === "string" ? { [language()]: words } : words);

/** As it is saved: one text, or one for each language that has any. */
export function trimmed(words: Words, apart: boolean): Words {
  if (!apart) return localised(words).trim();
  const texts = Object.entries(byLanguage(words)).map(([code, text = ""]) => [code, text.trim()]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

interface WordsFieldProps {
  label: string;
  /** A box for each language, in place of one for all. */
  apart: boolean;
  longest: number;
  lines?: number;
  value: Words;
  onChange(words: Words): void;
}

export function WordsField({ label, apart, longest, lines, value, onChange }: WordsFieldProps) {
  function box(title: string, text: string, write: (text: string) => Words) {
    const input = {
      maxLength: longest,
      value: text,
      onInput: (event: { currentTarget: { value: string } }) => onChange(write(event.currentTarget.value)),
    };
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
      <label key={title} class="field">
        <span>{title}</span>
        {lines ? <textarea rows={lines} {...input} /> : <input autocomplete="off" {...input} />}
      </label>
    );
  }
  const each = byLanguage(value);
  return (
    <div class="stack">
      {apart
        ? languages().map(({ code, ownName }) =>
            box(t.inLanguage({ label, language: ownName }), each[code] ?? "", (text) => ({
              ...each,
              [code]: text,
            })),
          )
        : box(label, localised(value), (text) => text)}
    </div>
  );
}
