import { useEffect, useRef, useState } from "preact/hooks";
import { usePolled } from "../../lib/polling";
import { rulesets } from "../../rulesets";
import { api } from "../../shell/desk/api";
import { GameDesk } from "../../shell/desk/game/GameDesk";
import { Home } from "../../shell/desk/home/Home";
import { keyInAddress, Login } from "../../shell/desk/home/Login";
import { Stopped } from "../../shell/desk/laptop/StopServer";
import { useOpenGame } from "../../shell/desk/navigation";
import { type Server, ServerContext } from "../../shell/desk/server";
import { useTabCache } from "../../shell/desk/tab-cache";
import { Waiting } from "../../shell/desk/ui/Waiting";

function LoggedIn({ onLoggedOut, onStopped }: { onLoggedOut(): void } & Pick<Server, "onStopped">) {
  const { value, error, refresh } = usePolled(() => api("GET /api/server"), 5000);
  const info = useTabCache("server", value);
  const game = useOpenGame();
  const turnedAway = error?.status === 401 || error?.status === 403;
  useEffect(() => {
    if (turnedAway) onLoggedOut();
  }, [turnedAway, onLoggedOut]);
  // After a restore nothing on show holds any longer, so all of it is made anew.
  const lastRestore = useRef<string>();
  lastRestore.current = info?.setback?.set_aside ?? lastRestore.current;

  if (!info || turnedAway) return <Waiting error={turnedAway ? null : error} />;
  return (
    <ServerContext.Provider key={lastRestore.current} value={{ ...info, refresh, onStopped }}>
      {game ? <GameDesk key={game} game={game} rulesets={rulesets} /> : <Home rulesets={rulesets} />}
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
