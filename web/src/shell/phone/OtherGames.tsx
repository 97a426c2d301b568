import scroll from "icon:scroll-unfurled";
import { useState } from "preact/hooks";
import joinWords from "#messages/phone/join";
import t from "#messages/phone/otherGames";
import type { GameInfo } from "../../generated/protocol";
import { post } from "../../lib/http";
import { Button } from "../../lib/ui/Button";
import { Icon } from "../../lib/ui/Icon";
import { CodeField, Problem, useAttempt } from "./form";
import { tidyCode } from "./route";

export function ReplayLink({ game, label, primary }: { game: string; label: string; primary?: boolean }) {
  return (
    <a class={`button ${primary ? "primary " : ""}wide`} href={`/replay?game=${encodeURIComponent(game)}`}>
      <Icon of={scroll} /> {label}
    </a>
  );
}

/** After starting afresh, the way back to the game that was played to its end. */
export function LastGame({ game: { predecessor } }: { game: GameInfo }) {
  return predecessor ? <ReplayLink game={predecessor} label={t.last} /> : null;
}

/** For a player whose game is over. */
export function NextGame() {
  const [typed, setTyped] = useState("");
  const { busy, problem, attempt } = useAttempt();

  async function go() {
    const code = tidyCode(typed);
    await post("/api/lobby", { code });
    location.assign(`/#j=${code}`);
  }

  return (
    <form class="card stack" onSubmit={(event) => attempt(go, event)}>
      <h2>{t.next}</h2>
      <CodeField label={joinWords.code} code={typed} onCode={setTyped} />
      <Problem problem={problem} />
      <Button type="submit" pending={busy}>
        {t.go}
      </Button>
    </form>
  );
}
