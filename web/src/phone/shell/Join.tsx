import { useEffect, useState } from "preact/hooks";
import type { Lobby } from "../../generated/protocol";
import { asHttpError, post, randomId } from "../../shared/http";
import { catalogue, fold } from "../../shared/language";
import type { Refusal } from "../../shared/link/outbox";
import { recall, remember } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Confirm } from "../../shared/ui/Sheet";
import { CodeField, Problem, useAttempt } from "./form";
import { Gate } from "./Gate";
import { tidyCode } from "./route";

const t = catalogue({
  en: {
    code: "Game code",
    name: "Your name",
    join: "Join the game",
    listed: "On the referee's list? Tap your name.",
    areYou: (name: string) => `Are you ${name}?`,
    itsMe: "That's me",
    recover: "I already have a hero",
    unknownHere:
      "This browser does not know your hero. Get it back with your private code, and the scan will go on.",
  },
  es: {
    code: "Código de la partida",
    name: "Tu nombre",
    join: "Entrar en la partida",
    listed: "¿Estás en la lista del árbitro? Toca tu nombre.",
    areYou: (name) => `¿Eres ${name}?`,
    itsMe: "Soy yo",
    recover: "Ya tengo un héroe",
    unknownHere:
      "Este navegador no conoce a tu héroe. Recupéralo con tu código privado y seguirá el escaneo.",
  },
});

const joinCodeLength = 5;
const longestName = 64;

type Listed = Lobby["unclaimed"][number];

/** The game behind a join code, looked up as soon as the code is whole. */
function useLobby(code: string) {
  const [found, setFound] = useState<{ code: string; lobby?: Lobby; problem?: Refusal }>();
  useEffect(() => {
    if (code.length !== joinCodeLength) return;
    post<Lobby>("/api/lobby", { code }).then(
      (lobby) => setFound({ code, lobby }),
      (error) => setFound({ code, problem: asHttpError(error) }),
    );
  }, [code]);
  return found?.code === code ? found : undefined;
}

/** The id is kept until the reply has come, so that trying again, even after a reload, makes no second hero. */
async function join(
  request: { code: string; name: string } | { code: string; claim: string },
): Promise<void> {
  const key = `joining.${JSON.stringify(request)}`;
  const id = recall(key, randomId());
  remember(key, id);
  await post("/api/join", { ...request, id });
  remember(key, null);
}

interface Props {
  code?: string;
  /** A prop was scanned, in a browser that has no hero. */
  scanning: boolean;
  onRecover(): void;
  onJoined(): Promise<void>;
}

export function Join({ code: given = "", scanning, onRecover, onJoined }: Props) {
  const [typed, setTyped] = useState(given);
  const [name, setName] = useState("");
  const [claiming, setClaiming] = useState<Listed | null>(null);
  const [declined, setDeclined] = useState<Listed | null>(null);
  const { busy, problem, attempt } = useAttempt();
  const code = tidyCode(typed);
  const found = useLobby(code);
  const listed = found?.lobby?.unclaimed.filter((hero) => fold(hero.name).includes(fold(name))) ?? [];
  const recoverButton = (
    <Button kind={scanning ? "primary" : "plain"} onClick={onRecover}>
      {t.recover}
    </Button>
  );

  function claim(hero: string) {
    setClaiming(null);
    void attempt(() => join({ code, claim: hero }).then(onJoined));
  }

  function submit(event: Event) {
    event.preventDefault();
    // Typing a name from the list would leave its hero unclaimed, and make a second one.
    const namesake = listed.find((hero) => fold(hero.name) === fold(name));
    if (namesake && namesake !== declined) setClaiming(namesake);
    else void attempt(() => join({ code, name: name.trim() }).then(onJoined));
  }

  function decline() {
    setDeclined(claiming);
    setClaiming(null);
  }

  return (
    <Gate>
      {scanning && <p class="card">{t.unknownHere}</p>}
      {scanning && recoverButton}
      {found?.lobby && <h2 class="centred">{found.lobby.name}</h2>}
      <form class="stack" onSubmit={submit}>
        <CodeField label={t.code} code={typed} onCode={setTyped} />
        <label class="field">
          {t.name}
          <input
            value={name}
            required
            maxLength={longestName}
            pattern=".*\S.*"
            autocomplete="nickname"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        {listed.length > 0 && <p>{t.listed}</p>}
        {listed.length > 0 && (
          <div class="pair roster">
            {listed.map((hero) => (
              <Button key={hero.hero} onClick={() => setClaiming(hero)}>
                {hero.name}
              </Button>
            ))}
          </div>
        )}
        <Problem problem={problem ?? found?.problem ?? null} />
        <Button type="submit" kind="primary" wide pending={busy}>
          {t.join}
        </Button>
      </form>
      {!scanning && recoverButton}
      {claiming && (
        <Confirm
          title={t.areYou(claiming.name)}
          kind="primary"
          action={t.itsMe}
          onConfirm={() => claim(claiming.hero)}
          onClose={decline}
        />
      )}
    </Gate>
  );
}
