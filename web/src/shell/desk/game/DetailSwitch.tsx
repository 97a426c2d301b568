import { useEffect, useState } from "preact/hooks";
import { CheckField } from "../ui/fields";
import { Problem } from "../ui/Panel";
import { useCommand } from "./command";
import { useLiveGame } from "./context";

interface Props {
  detail: "approve_arrivals" | "first_names";
  label: string;
  hint: string;
}

/** One of the game's details that is on or off. */
export function DetailSwitch({ detail, ...words }: Props) {
  const stored = useLiveGame().desk.details[detail] ?? false;
  const { send, problem } = useCommand();
  // The tick follows the finger at once, and the desk as soon as that has news.
  const [ticked, setTicked] = useState(stored);
  useEffect(() => setTicked(stored), [stored]);

  async function change(on: boolean) {
    setTicked(on);
    if (!(await send({ do: "set_details", [detail]: on }))) setTicked(stored);
  }

  return (
    <>
      <CheckField {...words} value={ticked} onChange={change} />
      <Problem text={problem} />
    </>
  );
}
