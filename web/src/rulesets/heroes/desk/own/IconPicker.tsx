import { useEffect, useState } from "preact/hooks";
import t from "#messages/heroes-theme/icons";
import { localised } from "../../../../lib/messages/localised";
import { fold } from "../../../../lib/search";
import { Button } from "../../../../lib/ui/Button";
import { Icon } from "../../../../lib/ui/Icon";
import { Sheet } from "../../../../lib/ui/Sheet";
import { TextField } from "../../../../shell/desk/ui/fields";
import { Problem } from "../../../../shell/desk/ui/Panel";
import { outlineOf } from "../../theme";
import type { OfferedIcon } from "./icon-set";
import "./icon-picker.css";

interface IconPickerProps {
  /** What the icon is for. */
  label: string;
  value: string | null | undefined;
  /** The outline that stands while none is chosen. */
  fallback: string;
  onChange(name: string | undefined): void;
}

const iconSetAddress = "/assets/icon-set.js";
let iconSet: Record<string, OfferedIcon> | undefined;

/** Also of an icon that has just been picked, and is not saved yet. */
export function outlineFor(icon: string | null | undefined): string | undefined {
  return outlineOf(icon) ?? iconSet?.[icon ?? ""]?.outline;
}

/** Each word must begin one of the icon's, in any language. A plural finds the singular. */
function matches({ words }: OfferedIcon, query: string): boolean {
  const known = ` ${fold(Object.values(words).join(" "))}`;
  return fold(query)
    .split(" ")
    .every((word) => known.includes(` ${word.length > 3 ? word.replace(/e?s$/, "") : word}`));
}

function Gallery({ value, fallback, onChange }: IconPickerProps) {
  const [query, setQuery] = useState("");
  const [loading, setLoading] = useState(iconSet ? "done" : "going");
  useEffect(() => {
    import(iconSetAddress).then(
      (module: typeof import("./icon-set")) => {
        iconSet = module.iconSet;
        setLoading("done");
      },
      () => setLoading("failed"),
    );
  }, []);
  const found = Object.entries(iconSet ?? {}).filter(([, icon]) => matches(icon, query));
  return (
    <>
      <TextField label={t.search} type="search" placeholder={t.example} value={query} onChange={setQuery} />
      {value && (
        <Button icon={fallback} onClick={() => onChange(undefined)}>
          {t.usual}
        </Button>
      )}
      <Problem text={loading === "failed" ? t.failed : ""} />
      {loading === "done" && found.length === 0 && <p role="status">{t.none}</p>}
      <div class="icon-gallery">
        {found.map(([name, { words, outline }]) => (
          <button
            key={name}
            type="button"
            title={localised(words)}
            aria-label={localised(words)}
            aria-pressed={name === value}
            onClick={() => onChange(name)}
          >
            <Icon of={outline} />
          </button>
        ))}
      </div>
    </>
  );
}

/** A button that shows an icon, and opens the searchable set. */
export function IconPicker(props: IconPickerProps) {
  const { label, value, fallback, onChange } = props;
  const [open, setOpen] = useState(false);
  const title = t.of({ what: label });
  function choose(name: string | undefined) {
    setOpen(false);
    onChange(name);
  }
  return (
    <>
      <button
        type="button"
        class="icon-choice"
        title={title}
        aria-label={title}
        onClick={() => setOpen(true)}
      >
        <Icon of={outlineFor(value) ?? fallback} />
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Gallery {...props} onChange={choose} />
        </Sheet>
      )}
    </>
  );
}
