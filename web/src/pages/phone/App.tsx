import "../../shell/phone/shell.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rulesets } from "../../rulesets";
import { defaultRuleset, pageRuleset, phoneAddress } from "../../shell/addresses";
import { useIdentity } from "../../shell/phone/identity";
import { Join } from "../../shell/phone/Join";
import { keepApplication } from "../../shell/phone/joining";
import { LostCall } from "../../shell/phone/LostCall";
import type { Arrival } from "../../shell/phone/links";
import { dropMove, useMovingCode } from "../../shell/phone/moving";
import { LeftBehind } from "../../shell/phone/outbox/Outcomes";
import { Recover } from "../../shell/phone/Recover";
import { clearRoute, type Route, useRoute } from "../../shell/phone/route";
import { Toasts } from "../../shell/phone/toasts";
import { Waiting } from "../../shell/phone/Welcome";

const Phone = rulesets[pageRuleset].phone;

export function App() {
  const route = useRoute();
  return (
    <>
      {route.actingFor ? <Phone viewpoint={route.actingFor} /> : <Player key={route} route={route} />}
      <LeftBehind />
      <LostCall />
      <Toasts />
    </>
  );
}

/** Finds out whose phone this is, by joining or recovering if need be, and hands over to that game's ruleset. */
function Player({ route }: { route: Route }) {
  const { identity, invited, round, refresh } = useIdentity(route.join);
  const [asked, setRecovering] = useState(route.recover ? true : undefined);
  const brought = useMovingCode();
  const recovering = brought !== undefined || (asked ?? (route.back && !identity));
  const arrival = useRef<Arrival>({ scanned: route.scan });
  const seated = identity && !invited && !recovering;
  // A phone's page holds one ruleset, and joining is done on the default one's.
  const wanted = seated ? identity.ruleset : defaultRuleset;
  const elsewhere = identity !== undefined && wanted !== pageRuleset;

  // Before a sheet adds a step to the history, or Back would lead to the code again.
  useLayoutEffect(() => {
    if (elsewhere) location.replace(phoneAddress(wanted));
    else if (seated) clearRoute(phoneAddress(wanted));
  }, [seated, elsewhere, wanted]);

  async function enter(newcomer: boolean) {
    arrival.current.newcomer = newcomer;
    await refresh();
    keepApplication(null);
    stopRecovering();
  }

  function stopRecovering() {
    dropMove();
    setRecovering(false);
  }

  function takeArrival(): Arrival {
    const taken = arrival.current;
    arrival.current = {};
    return taken;
  }

  if (identity === undefined || elsewhere) return <Waiting />;
  if (recovering) {
    return (
      <Recover
        code={brought ?? route.recover}
        current={identity}
        moved={route.back}
        brought={brought !== undefined}
        onBack={stopRecovering}
        onRecovered={() => enter(false)}
      />
    );
  }
  if (!seated) {
    return (
      <Join
        rulesets={rulesets}
        code={route.join}
        current={identity}
        onBack={() => enter(false)}
        scanning={Boolean(arrival.current.scanned)}
        onRecover={() => setRecovering(true)}
        onJoined={() => enter(true)}
      />
    );
  }
  return (
    <Phone
      key={round}
      viewpoint={{ game: identity.game }}
      seat={{ recoveryCode: identity.recovery_code, takeArrival, refresh }}
    />
  );
}
