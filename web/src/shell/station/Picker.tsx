import t from "#messages/station/picker";
import { fold } from "../../lib/search";
import { Icon } from "../../lib/ui/Icon";
import { useArmed } from "../../lib/ui/Sheet";
import { lowerShields } from "../../lib/ui/taps";

/** A hero as the picker shows it. */
export interface Child {
  id: string;
  number: number;
  name: string;
  side: string | null;
  /** The icon of whatever keeps it from just playing. */
  mark?: string;
}

/** Those whose number begins so, or whose name has those letters. */
export function matching(children: Child[], typed: string): Child[] {
  const wanted = fold(typed).replace(/^#?0*/, "");
  if (/^\d+$/.test(wanted)) return children.filter(({ number }) => String(number).startsWith(wanted));
  return children.filter(({ name }) => fold(name).includes(wanted));
}

/** More than this many have no room for their names, and nor has any block but the first. */
const mostNamed = 36;

interface GridProps {
  /** Each is a block of its own, the likeliest first. */
  groups: Child[][];
  picked?: string;
  /** A tap only picks, so a quick one on the next number is no bounce. */
  harmless: boolean;
  onPick(hero: string): void;
}

/** Every badge number, always in the same place. */
export function BadgeGrid({ groups, picked, harmless, onPick }: GridProps) {
  function pick(hero: string) {
    // However quick the queue, the next tap on the large button is this child's.
    if (harmless) lowerShields();
    onPick(hero);
  }

  const shown = groups.filter((group) => group.length > 0);
  return (
    <section class="station-grid" aria-label={t.children} data-repeats={harmless || undefined}>
      {shown.length === 0 && <p class="centred muted">{t.nobody}</p>}
      {shown.map((group, index) => (
        <div key={index} class={index > 0 || group.length > mostNamed ? "dense" : ""}>
          {group.map(({ id, number, name, side, mark }) => (
            <button
              key={id}
              type="button"
              data-side={side ?? "none"}
              aria-label={`${number} ${name}`}
              aria-pressed={id === picked}
              onClick={() => pick(id)}
            >
              <b>{number}</b> <small>{name.split(" ")[0]}</small>
              {mark && <Icon of={mark} />}
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}

interface FieldProps {
  among: Child[];
  typed: string;
  /** Picks as soon as the number can be no other. */
  eager: boolean;
  onType(typed: string): void;
  onPick(hero: string): void;
}

export function NumberField({ among, typed, eager, onType, onPick }: FieldProps) {
  // It comes to lie where the large button was, and a double tap must not raise the keyboard over the numbers.
  const armed = useArmed();

  function type(text: string) {
    const [only, other] = matching(among, text);
    if (eager && only && !other && only.number === Number(text)) onPick(only.id);
    else onType(text);
  }

  function submit(event: Event) {
    event.preventDefault();
    const found = typed.trim() ? matching(among, typed) : [];
    const meant = found.find(({ number }) => number === Number(typed)) ?? (found.length === 1 && found[0]);
    if (meant) onPick(meant.id);
  }

  return (
    <form onSubmit={submit}>
      <input
        value={typed}
        aria-label={t.number}
        placeholder={t.number}
        enterkeyhint="go"
        autocomplete="off"
        onMouseDown={(event) => armed || event.preventDefault()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
    </form>
  );
}

export function LastSeen({ recent, onPick }: { recent: Child[]; onPick(hero: string): void }) {
  if (recent.length === 0) return <p class="station-prompt">{t.prompt}</p>;
  return (
    <fieldset class="station-recent" aria-label={t.recent}>
      {recent.map(({ id, name, side }) => (
        <button key={id} type="button" data-side={side ?? "none"} onClick={() => onPick(id)}>
          <span>{name}</span>
        </button>
      ))}
    </fieldset>
  );
}
