import { useEffect, useState } from "preact/hooks";
import { api } from "./api";
import { Hall } from "./hall/Hall";
import { keyInAddress, Login } from "./hall/Login";
import { useKeepsake } from "./keepsake";
import { useOpenGame } from "./navigation";
import { Waiting } from "./parts/Waiting";
import { usePolled } from "./polling";
import { ServerContext } from "./server";
import { Table } from "./table/Table";

function LoggedIn({ onLoggedOut }: { onLoggedOut(): void }) {
  const { value, error, refresh } = usePolled(() => api("GET /api/server"), 5000);
  const info = useKeepsake("server", value);
  const game = useOpenGame();
  const turnedAway = error?.status === 401 || error?.status === 403;
  useEffect(() => {
    if (turnedAway) onLoggedOut();
  }, [turnedAway, onLoggedOut]);

  if (!info || turnedAway) return <Waiting error={turnedAway ? null : error} />;
  return (
    <ServerContext.Provider value={{ ...info, refresh }}>
      {game ? <Table key={game} game={game} /> : <Hall />}
    </ServerContext.Provider>
  );
}

export function App() {
  const [linkKey, setLinkKey] = useState(keyInAddress);
  const [loggedOut, setLoggedOut] = useState(false);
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
  return <LoggedIn onLoggedOut={() => setLoggedOut(true)} />;
}
