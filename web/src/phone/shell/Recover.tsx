import { useState } from "preact/hooks";
import { post } from "../../shared/http";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { common } from "../../shared/ui/words";
import { CodeField, Problem, spacedCode, useAttempt } from "./form";
import { Gate } from "./Gate";
import { tidyCode } from "./route";

const t = catalogue({
  en: {
    title: "Get your hero back",
    help: "Your private code is in the settings of your own phone. The referee has it too.",
    code: "Private code",
    recover: "Play on this phone",
  },
  es: {
    title: "Recupera tu héroe",
    help: "Tu código privado está en los ajustes de tu móvil. El árbitro también lo tiene.",
    code: "Código privado",
    recover: "Jugar en este móvil",
  },
});

interface Props {
  code?: string;
  onBack(): void;
  onRecovered(): Promise<void>;
}

export function Recover({ code: given = "", onBack, onRecovered }: Props) {
  const [code, setCode] = useState(spacedCode(given));
  const { busy, problem, attempt } = useAttempt();
  const recover = () => post("/api/recover", { code: tidyCode(code) }).then(onRecovered);
  return (
    <Gate>
      <h2 class="centred">{t.title}</h2>
      <p>{t.help}</p>
      <form class="stack" onSubmit={(event) => attempt(recover, event)}>
        <CodeField label={t.code} code={code} onCode={setCode} />
        <Problem problem={problem} />
        <Button type="submit" kind="primary" wide pending={busy}>
          {t.recover}
        </Button>
      </form>
      <Button onClick={onBack}>{common.cancel}</Button>
    </Gate>
  );
}
