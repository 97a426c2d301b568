import t from "#messages/station/noStation";
import { get } from "../../lib/http";
import { usePolled } from "../../lib/polling";
import { Button } from "../../lib/ui/Button";
import { Problem, useAttempt } from "../phone/form";
import { Waiting, Welcome } from "../phone/Welcome";
import { type Session, serveAsMarshal } from "./login";

const askMs = 60_000;

function LoggedOut({ lack }: Pick<Session, "lack">) {
  const { value: desk, error } = usePolled(() => get<{ role: string }>("/api/server?desk=1"), askMs);
  const { busy, problem, attempt } = useAttempt();
  if (!desk && !error) return null;
  if (desk?.role === "referee" && lack !== "wrongLink") {
    return (
      <>
        {lack === "revoked" && <b>{t.revoked}</b>}
        <p>{t.referee}</p>
        <Button
          kind="primary"
          wide
          pending={busy}
          onClick={() => attempt(() => serveAsMarshal(t.refereesName))}
        >
          {t.open}
        </Button>
        <Problem problem={problem} />
      </>
    );
  }
  return (
    <>
      <p role="alert">
        <b>{t[lack]}</b> {t.askReferee}
      </p>
      <a class="button" href={desk ? "/referee" : "/"}>
        {desk ? t.desk : t.player}
      </a>
    </>
  );
}

/** For somebody who is no marshal, or whose game has no station. */
export function NoStation({ login, lack }: Session) {
  if (login === undefined) return <Waiting />;
  return (
    <Welcome>
      <h2>{t.title}</h2>
      {login ? <p>{(login.game ? t.noNeed : t.noGame)({ name: login.name })}</p> : <LoggedOut lack={lack} />}
    </Welcome>
  );
}
