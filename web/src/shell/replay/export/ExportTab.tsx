import table from "icon:abacus";
import projector from "icon:film-projector";
import seal from "icon:wax-seal";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import diceWords from "#messages/phone/fairDice";
import t from "#messages/replay/exportTab";
import headings from "#messages/replay/headings";
import { download, fileName } from "../../../lib/download";
import { asHttpError, transfer } from "../../../lib/http";
import { language } from "../../../lib/messages/messages";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { explain } from "../../refusals";
import { SummaryPicture } from "../../summary/Pictures";
import { useChoice } from "../choices";
import { useReplay } from "../context";
import { gameAsked, withEitherCookie } from "../source";
import { csvText, type Dialect, dialectOf, type Table } from "./csv";
import { NameForm } from "./NameForm";
import { resultsTable } from "./results";
import { savedPage } from "./saved-page";

function ExportCard({ title, icon, children }: { title: string; icon: string; children: ComponentChildren }) {
  return (
    <section class="card pile">
      <h2>
        <Icon of={icon} /> {title}
      </h2>
      {children}
    </section>
  );
}

function Save({
  name,
  make,
  children,
}: {
  name: string;
  make(): Blob | Promise<Blob>;
  children: ComponentChildren;
}) {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState("");
  async function save() {
    setPending(true);
    setProblem("");
    try {
      download(name, await make());
    } catch (error) {
      setProblem(explain(asHttpError(error)));
    }
    setPending(false);
  }
  return (
    <>
      <Button kind="primary" pending={pending} onClick={save}>
        {children}
      </Button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}

export function ExportTab() {
  const { replay, ruleset, aliases } = useReplay();
  const [dialect, setDialect] = useChoice("dialect", dialectOf(language()));
  const { summary } = replay;
  const game = gameAsked();

  const sheet = (title: string, rows: () => Table) => (
    <Save
      name={fileName(`${summary.name} ${title}`, "csv")}
      make={() => new Blob([csvText(rows(), dialect)], { type: "text/csv" })}
    >
      {title} (CSV)
    </Save>
  );
  const fetchLog = async (path: string) => {
    if (!aliases) return (await transfer(path)).blob();
    const players = Object.entries(summary.players).map(([hero, { name }]) => [hero, name]);
    const body = JSON.stringify({ name: summary.name, players: Object.fromEntries(players) });
    const headers = { "Content-Type": "application/json" };
    const hidden = `${path}${path.includes("?") ? "&" : "?"}names=hidden&text=hidden`;
    return (await transfer(hidden, { method: "POST", headers, body })).blob();
  };
  const hashes = [
    [diceWords.hash, summary.seed_hash],
    [diceWords.seed, summary.seed],
    [headings.lastLink, summary.last_link],
  ].filter(([, value]) => value);

  return (
    <>
      <div class="pile">
        {game && (
          <ExportCard title={t.page} icon={projector}>
            <p>{t.pageAbout}</p>
            <Save name={fileName(summary.name, "html")} make={() => savedPage(replay, ruleset)}>
              {t.savePage}
            </Save>
          </ExportCard>
        )}
        <NameForm />
        <ExportCard title={t.sheets} icon={table}>
          <label>
            {t.excel}
            <select
              value={dialect}
              onChange={({ currentTarget }) => setDialect(currentTarget.value as Dialect)}
            >
              <option value="semicolons">{t.dialects.semicolons}</option>
              <option value="commas">{t.dialects.commas}</option>
            </select>
          </label>
          <div class="choices">
            {sheet(t.results, () => resultsTable(summary, ruleset.labels))}
            {ruleset.battlesTable && sheet(t.battles, ruleset.battlesTable)}
          </div>
        </ExportCard>
        <ExportCard title={t.dice} icon={seal}>
          {game && (
            <Save name={fileName(summary.name, "jsonl")} make={() => withEitherCookie(game, "log", fetchLog)}>
              {t.saveLog}
            </Save>
          )}
          <code>heraldo verify {fileName(summary.name, "jsonl")}</code>
          <p>{t.diceAbout}</p>
          {game && aliases && <p>{t.resealed}</p>}
          {hashes.map(([label, value]) => (
            <p key={label}>
              <b>{label}</b> <code>{value}</code>
            </p>
          ))}
        </ExportCard>
      </div>
      <SummaryPicture summary={summary} labels={ruleset.labels} />
    </>
  );
}
