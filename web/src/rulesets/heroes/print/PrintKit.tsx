import papers from "icon:papers";
import { useEffect, useState } from "preact/hooks";
import t from "#messages/print/kit";
import type { ServerInfo } from "../../../generated/protocol";
import { list } from "../../../lib/messages/wording";
import { recall, remember } from "../../../lib/storage";
import { Button } from "../../../lib/ui/Button";
import { LanguageSwitch } from "../../../lib/ui/Switches";
import { RequireAddress } from "../../../shell/desk/home/Address";
import { pageFor } from "../../../shell/desk/navigation";
import { reachableByPhones } from "../../../shell/desk/server";
import { useTask } from "../../../shell/desk/task";
import { CheckField, Chips, Form, NumberField } from "../../../shell/desk/ui/fields";
import { Panel, Problem } from "../../../shell/desk/ui/Panel";
import { Outfit } from "../desk/setup/Outfit";
import type { Kit } from "./kit";
import { expectPlayers, lockInKit } from "./lock-in";
import { kitParts } from "./parts";
import { usePicturesLoaded } from "./pictures";
import type { PartId } from "./printed";

export interface KitData extends Kit {
  server: ServerInfo;
}

interface KitProps {
  data: KitData;
  refresh(): void;
}

type PaperSize = keyof typeof t.sizes;

const fewestPlayers = 2;

function usualPaper(): PaperSize {
  return recall("paper", /-(US|CA|MX|CL|CO|VE|PH)$/.test(navigator.language) ? "letter" : "a4");
}

function AskPlayers({ data, refresh }: KitProps) {
  const [players, setPlayers] = useState(Number.NaN);
  const { run, pending, problem } = useTask();
  return (
    <Form onSubmit={() => run(() => expectPlayers(data, players).then(refresh))}>
      <NumberField
        label={t.players}
        required
        min={fewestPlayers}
        max={200}
        value={players}
        onChange={setPlayers}
      />
      <p class="muted">{t.whyPlayers}</p>
      <Button type="submit" kind="primary" pending={pending}>
        {t.go}
      </Button>
      <Problem text={problem} />
    </Form>
  );
}

const partsOf = (kit: Kit) => kitParts.filter(({ exists }) => exists?.(kit) ?? true);

/** The desk links to the parts that need printing again. */
function partsAsked(kit: Kit): PartId[] {
  const asked = new URLSearchParams(location.search).get("parts")?.split(",");
  return partsOf(kit)
    .filter(({ id, usual }) => asked?.includes(id) ?? usual?.(kit) ?? true)
    .map(({ id }) => id);
}

function PrintButton({ data, refresh, parts, whole }: KitProps & { parts: PartId[]; whole: boolean }) {
  const { run, pending, problem } = useTask();
  const fix = () => lockInKit(data, parts).then(refresh);
  // The browser's own Print does not pass through the button.
  useEffect(() => {
    const fixNow = () => whole && run(fix);
    addEventListener("beforeprint", fixNow);
    return () => removeEventListener("beforeprint", fixNow);
  });
  const lacking = (["wifi_name", "phone", "meeting_point"] as const).filter((key) => !data.desk.details[key]);
  return (
    <>
      {lacking.length > 0 && (
        <p class="notice">
          {t.lacking({ count: lacking.length, things: list(lacking.map((key) => t.details[key])) })}
        </p>
      )}
      {!whole && (
        <p class="notice" role="status">
          {t.loading}
        </p>
      )}
      <Button
        kind="primary"
        wide
        icon={papers}
        pending={pending}
        disabled={!whole || parts.length === 0}
        onClick={() => run(() => fix().then(print))}
      >
        {t.print}
      </Button>
      <Problem text={problem} />
      <small class="muted">
        {t.fixes} <b class="address">{data.url}</b>
      </small>
    </>
  );
}

export function PrintKit({ data, refresh }: KitProps) {
  const [paper, setPaper] = useState(usualPaper);
  const [parts, setParts] = useState(() => partsAsked(data));
  const { loaded, watching } = usePicturesLoaded();
  const whole = loaded && (data.plan !== undefined || !parts.some((id) => id.endsWith("-map")));
  const counted = data.players >= fewestPlayers || data.view.phase !== "lobby";
  const ready = counted && reachableByPhones(data.url);

  useEffect(() => {
    document.title = `${t.title} · ${data.view.game.name}`;
  });

  function choosePaper(size: PaperSize) {
    remember("paper", size);
    setPaper(size);
  }

  const choices = (
    <>
      <div>
        {partsOf(data).map(({ id, title, note }) => (
          <CheckField
            key={id}
            label={title()}
            hint={note()}
            value={parts.includes(id)}
            onChange={(wanted) => setParts(wanted ? [...parts, id] : parts.filter((each) => each !== id))}
          />
        ))}
      </div>
      {parts.includes("cards") && <Outfit game={data.game} view={data.view} onDone={refresh} />}
      <Chips
        label={t.paper}
        value={paper}
        onChange={choosePaper}
        options={(["a4", "letter"] as const).map((size) => [size, t.sizes[size]] as const)}
      />
      <PrintButton data={data} refresh={refresh} parts={parts} whole={whole} />
    </>
  );

  return (
    <main class="shop" data-paper={paper} data-whole={whole}>
      <div class="counter stack">
        <h1 class="unseen">{data.view.game.name}</h1>
        <Panel title={t.title} icon={papers} tools={<LanguageSwitch kind="quiet" />}>
          <RequireAddress>{counted ? choices : <AskPlayers data={data} refresh={refresh} />}</RequireAddress>
          <a href={pageFor("/referee", data.game)}>{t.back}</a>
        </Panel>
      </div>
      {ready && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the pages scroll sideways, also by keyboard
        <section class="pile" aria-label={t.preview} tabIndex={0} {...watching}>
          {kitParts.map(({ id, Sheets }) => parts.includes(id) && <Sheets key={id} kit={data} />)}
        </section>
      )}
    </main>
  );
}
