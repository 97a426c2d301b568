import { useState } from "preact/hooks";

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** An emptied number box holds NaN. */
function hasEmptyBox(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).some(hasEmptyBox);
  return Number.isNaN(value);
}

/**
 * A form over something that goes on changing. Only what the referee has altered is sent, so that a
 * correction of the level does not also undo the resource taken while the form was open.
 */
export function useEdits<Holdings extends object>(live: Holdings) {
  const [edits, setEdits] = useState<Partial<Holdings>>({});
  const altered = Object.entries(edits).filter(([key, value]) => !same(value, live[key as keyof Holdings]));
  return {
    shown: { ...live, ...edits },
    edit: (change: Partial<Holdings>) => setEdits({ ...edits, ...change }),
    /** `null` while there is nothing to send. */
    changes:
      altered.length > 0 && !hasEmptyBox(edits) ? (Object.fromEntries(altered) as Partial<Holdings>) : null,
  };
}
