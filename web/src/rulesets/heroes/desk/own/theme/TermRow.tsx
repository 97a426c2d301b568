import genders from "#messages/heroes-theme/genders";
import samples from "#messages/heroes-theme/samples";
import t from "#messages/heroes-theme/term";
import type { SideTerm } from "../../../../../generated/protocol";
import { languages } from "../../../../../lib/messages/languages";
import { type Localised, localised } from "../../../../../lib/messages/localised";
import { language, sourceLanguage } from "../../../../../lib/messages/messages";
import { SelectField } from "../../../../../shell/desk/ui/fields";
import { RuleText } from "../../../../../shell/desk/ui/RuleInput";
import { bookColours } from "../../../theme";
import { IconPicker } from "../IconPicker";
import { Colours } from "./Colours";
import type { Subject } from "./groups";

const longestName = 40;

interface TermProps {
  subject: Subject;
  term: SideTerm;
  /** A box for each language, in place of one for all. */
  apart: boolean;
  /** What is `undefined` is cleared. */
  onChange(changes: SideTerm): void;
}

/** With no language it is the text for all of them. */
function textIn(text: Localised | undefined, code?: string): string {
  return code && typeof text === "object" ? (text[code] ?? "") : localised(text);
}

function rewritten(text: Localised | undefined, written: string, code?: string) {
  if (!code) return written || undefined;
  const each =
    typeof text === "string" ? Object.fromEntries(languages().map((one) => [one.code, text])) : text;
  const kept = Object.entries({ ...each, [code]: written }).filter(([, words]) => words);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function Boxes({ subject, term, onChange, code, label }: TermProps & { code?: string; label: string }) {
  // A name's grammar goes with it, and is guessed again for the next.
  const rename = (name: string) =>
    onChange({
      name: rewritten(term.name, name, code),
      plural: rewritten(term.plural, "", code),
      gender: rewritten(term.gender, "", code),
    } as SideTerm);
  const spoken = code ?? (typeof term.name === "object" ? language() : undefined);
  const inflect = (field: "plural" | "gender") => (written: string) =>
    onChange({ [field]: rewritten(term[field], written, spoken) });
  const name = textIn(term.name, code);
  return (
    <div class="term-boxes">
      <RuleText label={label} value={name} maxLength={longestName} onCommit={rename} />
      {subject.thing && name && (
        <fieldset class="term-grammar" aria-label={t.grammar({ name: label })}>
          <RuleText
            label={t.plural}
            value={textIn(term.plural, spoken)}
            placeholder={genders.guessed}
            maxLength={longestName}
            onCommit={inflect("plural")}
          />
          {spoken !== sourceLanguage && (
            <SelectField
              label={t.gender}
              value={textIn(term.gender, spoken).charAt(0)}
              options={[
                ["", genders.guessed],
                ["m", genders.m],
                ["f", genders.f],
              ]}
              onChange={inflect("gender")}
            />
          )}
        </fieldset>
      )}
    </div>
  );
}

export function TermRow(props: TermProps) {
  const { subject, term, apart, onChange } = props;
  const { name, side, thing, path } = subject;
  const boxes = apart
    ? languages().map(({ code, ownName }) => ({ code, label: t.inLanguage({ name, language: ownName }) }))
    : [{ label: name }];
  return (
    <li class="term" data-side={side}>
      <IconPicker
        label={name}
        value={term.icon}
        fallback={subject.icon}
        onChange={(icon) => onChange({ icon })}
      />
      <div class="term-fields">
        {boxes.map((box) => (
          <Boxes key={box.label} {...props} {...box} />
        ))}
      </div>
      {thing && term.name && <p class="term-sample">{samples[thing]}</p>}
      {side && path[0] === "sides" && (
        <Colours
          side={side}
          name={name}
          value={term.colour ?? bookColours[side]}
          onChange={(colour) => onChange({ colour: colour === bookColours[side] ? undefined : colour })}
        />
      )}
    </li>
  );
}
