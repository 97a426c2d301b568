import "../../shell/phone/shell.css";
import "../../shell/station/station.css";
import { rulesets } from "../../rulesets";
import { LeftBehind } from "../../shell/phone/outbox/Outcomes";
import { Toasts } from "../../shell/phone/toasts";
import { useLogin } from "../../shell/station/login";
import { NoStation } from "../../shell/station/NoStation";

export function App() {
  const session = useLogin();
  const { login, links, refresh } = session;
  const Station = login?.ruleset && rulesets[login.ruleset].station;
  return (
    <>
      {login?.game && Station ? (
        <Station
          key={`${login.id} ${login.game} ${links}`}
          login={{ ...login, game: login.game }}
          refresh={refresh}
        />
      ) : (
        <NoStation {...session} />
      )}
      <LeftBehind />
      <Toasts />
    </>
  );
}
