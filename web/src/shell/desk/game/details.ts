import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../../../generated/protocol";
import { useCommand } from "./command";
import { useLiveGame } from "./context";

type TextDetail = Exclude<keyof Desk["details"], "approve_arrivals" | "first_names">;

/** Text fields for some of a game's details. Each is saved when it is left. */
export function useDetails<Key extends TextDetail>(keys: readonly Key[]) {
  const { desk, cutOff } = useLiveGame();
  const { details } = desk;
  const [typed, setTyped] = useState<Partial<typeof details>>({});
  const [inHand, setInHand] = useState<string>();
  const { send, problem } = useCommand();

  // What has been saved follows the desk again, so that another referee's change is neither hidden nor undone.
  useEffect(() => {
    setTyped((drafts) => {
      const unsaved = keys.filter(
        (key) => key in drafts && (key === inHand || drafts[key]?.trim() !== details[key]),
      );
      return Object.fromEntries(unsaved.map((key) => [key, drafts[key]]));
    });
  }, [details, inHand]);

  function save(key: Key) {
    if (key in typed) void send({ do: "set_details", [key]: typed[key]?.trim() });
  }

  // What was typed with the server away is saved when it is back.
  useEffect(() => {
    if (!cutOff) keys.forEach(save);
  }, [cutOff]);

  const field = (key: Key) => ({
    value: typed[key] ?? details[key] ?? "",
    onChange: (value: string) => setTyped({ ...typed, [key]: value }),
    onFocus: () => setInHand(key),
    onBlur() {
      setInHand(undefined);
      save(key);
    },
  });
  return { field, problem };
}
