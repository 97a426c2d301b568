import { useState } from "preact/hooks";
import { HeldCard } from "../../shared/quest/Card";
import { usePlay } from "../play";

/** Some cards of a list, by their places in it, since copies share an id. One more than `most` drops the oldest. */
export function usePicks(cards: string[], most = cards.length) {
  const [places, setPlaces] = useState<number[]>([]);
  return {
    cards,
    places,
    picked: places.flatMap((place) => cards[place] ?? []),
    toggle: (place: number) =>
      setPlaces(
        places.includes(place) ? places.filter((each) => each !== place) : [...places, place].slice(-most),
      ),
  };
}

export function Picker({ label, picks }: { label: string; picks: ReturnType<typeof usePicks> }) {
  const { view } = usePlay();
  return (
    <fieldset class="picker" aria-label={label}>
      {picks.cards.map((id, place) => (
        <button
          key={`${place} ${id}`}
          type="button"
          aria-pressed={picks.places.includes(place)}
          onClick={() => picks.toggle(place)}
        >
          <HeldCard id={id} cast={view} />
        </button>
      ))}
    </fieldset>
  );
}
