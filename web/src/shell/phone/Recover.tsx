import { useEffect, useState } from "preact/hooks";
import common from "#messages/common/controls";
import t from "#messages/phone/recover";
import type { CodeOwner, Identity } from "../../generated/protocol";
import { post } from "../../lib/http";
import { Button } from "../../lib/ui/Button";
import { CodeField, Problem, spacedCode, useAttempt } from "./form";
import { tidyCode } from "./route";
import { Welcome } from "./Welcome";

interface Props {
  code?: string;
  /** The hero that this phone has now, and would give up. */
  current: Identity | null;
  /** The game has moved to this address. */
  moved?: boolean;
  /** The phone brought the code along itself, so it needs no tap. */
  brought?: boolean;
  onBack(): void;
  onRecovered(): Promise<void>;
}

export function Recover({ code: given = "", current, moved, brought, onBack, onRecovered }: Props) {
  const [typed, setTyped] = useState(spacedCode(given));
  const [other, setOther] = useState<CodeOwner>();
  const { busy, problem, attempt } = useAttempt();
  const code = tidyCode(typed);
  const recover = () => post("/api/recover", { code }).then(onRecovered);

  async function submit() {
    const owner = current && (await post<CodeOwner>("/api/whose", { code }));
    if (owner && (owner.hero !== current.hero || owner.game !== current.game)) setOther(owner);
    else await recover();
  }

  useEffect(() => {
    if (given && (current || brought)) void attempt(submit);
  }, []);

  if (other && current) {
    const name = `${other.name} #${other.number}`;
    return (
      <Welcome>
        <h2 class="centred">{t.swap}</h2>
        <p>{t.both({ own: current.name, other: name })}</p>
        <section class="card stack">
          <p>{t.wayBack({ own: current.name })}</p>
          <p class="code">{spacedCode(current.recovery_code)}</p>
        </section>
        <Problem problem={problem} />
        <Button kind="primary" wide onClick={onBack}>
          {t.stay({ own: current.name })}
        </Button>
        <Button wide pending={busy} onClick={() => attempt(recover)}>
          {t.playAs({ other: name })}
        </Button>
      </Welcome>
    );
  }
  return (
    <Welcome>
      <h2 class="centred">{t.title}</h2>
      <p>{moved ? t.moved : t.help}</p>
      <form class="stack" onSubmit={(event) => attempt(submit, event)}>
        <CodeField label={t.code} code={typed} onCode={setTyped} />
        <Problem problem={problem} />
        <Button type="submit" kind="primary" wide pending={busy}>
          {t.recover}
        </Button>
      </form>
      <Button onClick={onBack}>{common.cancel}</Button>
    </Welcome>
  );
}
