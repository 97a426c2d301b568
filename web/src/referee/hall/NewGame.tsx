import flag from "icon:flying-flag";
import { useState } from "preact/hooks";
import type { RulesetName } from "../../generated/protocol";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { api } from "../api";
import { goTo } from "../navigation";
import { Chips, Form, TextField } from "../parts/fields";
import { Panel, Problem } from "../parts/Panel";
import { usePolled } from "../polling";
import { rulesetTitle } from "../rulesets";
import { useTask } from "../task";

const t = catalogue({
  en: {
    title: "A new game",
    name: "Name of the game",
    example: "Saturday in the park",
    which: "Which game",
    create: "Create the game",
  },
  es: {
    title: "Una partida nueva",
    name: "Nombre de la partida",
    example: "Sábado en el parque",
    which: "Qué juego",
    create: "Crear la partida",
  },
});

export function NewGame() {
  const offered = Object.keys(usePolled(() => api("GET /api/rulesets"), 60_000).value ?? {});
  const [name, setName] = useState("");
  const [ruleset, setRuleset] = useState("heroes");
  const { run, pending, problem } = useTask();

  async function create() {
    const rules = (await api("GET /api/rulesets"))[ruleset]?.presets.book;
    const body = { name: name.trim(), ruleset: ruleset as RulesetName, rules };
    goTo((await api("POST /api/games", { body })).game);
  }

  return (
    <Panel title={t.title} icon={flag}>
      <Form onSubmit={() => run(create)}>
        <TextField label={t.name} placeholder={t.example} required value={name} onChange={setName} />
        {offered.length > 1 && (
          <Chips
            label={t.which}
            value={ruleset}
            onChange={setRuleset}
            options={offered.map((each) => [each, rulesetTitle(each)] as const)}
          />
        )}
        <Problem text={problem} />
        <Button type="submit" kind="primary" wide pending={pending}>
          {t.create}
        </Button>
      </Form>
    </Panel>
  );
}
