import { useEffect, useRef, useState } from "preact/hooks";
import type { ServerInfo } from "../../generated/protocol";
import { usePolled } from "../../lib/polling";
import { rulesets } from "../../rulesets";
import { api } from "../../shell/desk/api";
import { GameDesk } from "../../shell/desk/game/GameDesk";
import { Home } from "../../shell/desk/home/Home";
import { keyInAddress, Login } from "../../shell/desk/home/Login";
import { Stopped } from "../../shell/desk/laptop/StopServer";
import { useOpenGame } from "../../shell/desk/navigation";
import { type Server, ServerContext } from "../../shell/desk/server";
import { SpareDesk } from "../../shell/desk/spare/SpareDesk";
import { askServer } from "../../shell/desk/spare/take-over";
import { useTabCache } from "../../shell/desk/tab-cache";
import { Waiting } from "../../shell/desk/ui/Waiting";

/** The age of a spare's copy is shown in seconds. */
const askEveryMs = (info: ServerInfo | null) => (info?.spare || info?.spare_of ? 1000 : 5000);

/** A marshal who opens the desk's address is looking for their station. `?login` stays for the referee's key. */
async function leaveForStation(otherwise: () => void): Promise<void> {
  const station = new URLSearchParams(location.search).has("login")
    ? null
    : await api("GET /api/station").catch(() => null);
  if (station) location.replace("/station");
  else otherwise();
}

function LoggedIn({ onLoggedOut, onStopped }: { onLoggedOut(): void } & Pick<Server, "onStopped">) {
  const { value, error, refresh } = usePolled(askServer, askEveryMs);
  const info = useTabCache("server", value);
  const game = useOpenGame();
  const turnedAway = error?.status === 401 || error?.status === 403;
  useEffect(() => {
    if (turnedAway) void leaveForStation(onLoggedOut);
  }, [turnedAway, onLoggedOut]);
  // After a restore nothing on show holds any longer, so all of it is made anew.
  const lastRestore = useRef<string>();
  lastRestore.current = info?.setback?.set_aside ?? lastRestore.current;

  if (!info || turnedAway) return <Waiting error={turnedAway ? null : error} />;
  const desk = game ? <GameDesk key={game} game={game} rulesets={rulesets} /> : <Home rulesets={rulesets} />;
  return (
    <ServerContext.Provider
      key={lastRestore.current}
      value={{ ...info, lost: error !== null, refresh, onStopped }}
    >
      {info.spare_of ? <SpareDesk first={info.spare_of} /> : desk}
    </ServerContext.Provider>
  );
}

export function App() {
  const [linkKey, setLinkKey] = useState(keyInAddress);
  const [loggedOut, setLoggedOut] = useState(false);
  const [stopped, setStopped] = useState<{ saved: boolean }>();
  useEffect(() => {
    const onNewLink = () => setLinkKey(keyInAddress());
    addEventListener("hashchange", onNewLink);
    return () => removeEventListener("hashchange", onNewLink);
  }, []);

  function enter() {
    setLinkKey("");
    setLoggedOut(false);
  }

  if (linkKey || loggedOut) return <Login key={linkKey} linkKey={linkKey} onDone={enter} />;
  if (stopped) return <Stopped saved={stopped.saved} onBack={() => setStopped(undefined)} />;
  return <LoggedIn onLoggedOut={() => setLoggedOut(true)} onStopped={setStopped} />;
}
