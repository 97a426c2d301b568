import colourNames from "#messages/heroes-theme/colours";
import t from "#messages/heroes-theme/term";
import type { Side } from "../../../names";
import { bookColours } from "../../../theme";

const swatches: Record<keyof typeof colourNames, string> = {
  blue: bookColours.good,
  wine: bookColours.evil,
  red: "#d61f1f",
  orange: "#e8710a",
  yellow: "#ffdd33",
  green: "#1e7d32",
  teal: "#00797f",
  purple: "#6a2bb8",
  black: "#000000",
};

interface ColoursProps {
  side: Side;
  name: string;
  value: string;
  onChange(colour: string): void;
}

export function Colours({ side, name, value, onChange }: ColoursProps) {
  return (
    <fieldset class="swatches" data-side={side} aria-label={t.colour({ name })}>
      {Object.entries(swatches).map(([key, colour]) => (
        <button
          key={key}
          type="button"
          style={{ background: colour }}
          aria-label={colourNames[key as keyof typeof colourNames]}
          aria-pressed={colour === value}
          onClick={() => onChange(colour)}
        />
      ))}
      <label class="any-colour" title={t.otherColour}>
        <input
          type="color"
          aria-label={t.otherColour}
          defaultValue={value}
          key={value}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      </label>
    </fieldset>
  );
}
