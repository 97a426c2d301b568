import { useEffect, useState } from "preact/hooks";
import type { Roster, RosterPlayer } from "../../../generated/protocol";
import { asHttpError, transfer } from "../../../shared/http";
import { fold } from "../../../shared/language";
import { explain } from "../../../shared/refusals";

const typingMs = 250;
const largestKibibytes = 1024;

/** The file goes as it is: only its bytes tell its encoding. */
async function read(source: Blob, skills: number): Promise<Roster> {
  if (source.size > largestKibibytes * 1024) {
    const value = `${largestKibibytes}`;
    return { players: [], problems: [{ kind: "too_large", row: 0, value, error: true, message: "" }] };
  }
  const response = await transfer(`/api/roster?desk=1&skills=${skills}`, { method: "POST", body: source });
  return response.json();
}

/** How the server reads a file or a pasted list. While a changed one is being read, the old answer is not `current`. */
export function useRoster(source: File | string, skills: number) {
  const [answer, setAnswer] = useState<{ source: File | string; roster?: Roster; problem?: string }>();
  const blank = typeof source === "string" && source.trim() === "";

  useEffect(() => {
    if (blank) return undefined;
    let wanted = true;
    const ask = () =>
      read(new Blob([source]), skills).then(
        (roster) => wanted && setAnswer({ source, roster }),
        (error) => wanted && setAnswer({ source, problem: explain(asHttpError(error)) }),
      );
    const timer = setTimeout(ask, typingMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, blank, skills]);

  return blank ? { current: true } : { ...answer, current: answer?.source === source };
}

/** Those who have no hero yet, so that a longer list can be imported over a shorter one. */
export function newcomers(listed: readonly RosterPlayer[], seatedNames: readonly string[]): RosterPlayer[] {
  const seated = seatedNames.map(fold);
  return listed.filter(({ name }) => {
    const at = seated.indexOf(fold(name));
    if (at >= 0) seated.splice(at, 1);
    return at < 0;
  });
}
