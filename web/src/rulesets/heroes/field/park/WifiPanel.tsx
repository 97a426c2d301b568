import tick from "icon:check-mark";
import antenna from "icon:radio-tower";
import t from "#messages/field/wifi";
import type { FieldCoverage } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { Panel, Problem } from "../../../../shell/desk/ui/Panel";
import { propName } from "../../names";
import { refusalText } from "../refusals";
import type { Coverage } from "./coverage";

const kinds = ["city", "mine", "star", "artifact"] as const;

/** Rounded down, so that 100 means all. */
const percentOf = (share: number) => Math.floor(share * 100 + 1e-6);

interface Props {
  coverage: Coverage;
  fieldFights: boolean;
  onChoose(place: string): void;
}

function Reach({ measured, onChoose }: { measured: FieldCoverage; onChoose(place: string): void }) {
  const { share, in_reach, out_of_reach } = measured;
  const count = (places: string[], kind: string) => places.filter((name) => name.startsWith(kind)).length;
  const rows = kinds.map((kind) => {
    const reached = count(in_reach, kind);
    return { kind, reached, all: reached + count(out_of_reach, kind) };
  });
  return (
    <>
      <b>{t.share({ percent: percentOf(share) })}</b>
      <div class="coverage-bar">
        <div style={{ width: `${share * 100}%` }} />
      </div>
      {in_reach.length + out_of_reach.length > 0 && (
        <table class="coverage-counts">
          <tbody>
            {rows.map(({ kind, reached, all }) => (
              <tr key={kind}>
                <th scope="row">{t.kinds[kind]}</th>
                <td>{t.reached({ reached, all })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {out_of_reach.length > 0 && (
        <details>
          <summary>{t.outOfReach({ count: out_of_reach.length })}</summary>
          <div class="chips">
            {out_of_reach.map((place) => (
              <button key={place} type="button" onClick={() => onChoose(place)}>
                {propName(place)}
              </button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

export function WifiPanel({ coverage, fieldFights, onChoose }: Props) {
  const { hasRouters, measured, suggestion, error, asking, suggest } = coverage;
  return (
    <Panel title={t.title} icon={antenna}>
      {!hasRouters && <p>{t.none}</p>}
      {measured && <Reach measured={measured} onChoose={onChoose} />}
      <p class="muted">{fieldFights ? t.citiesOnly : t.minesToo}</p>
      <div class="button-grid">
        {[1, 2].map((more) => (
          <Button key={more} pending={asking === more} onClick={() => suggest(more)}>
            {t.suggest({ count: more })}
          </Button>
        ))}
      </div>
      {suggestion?.routers.length === 0 && (
        <p class="notice" role="status">
          {t.enough}
        </p>
      )}
      <Problem text={error ? refusalText(error) : ""} />
    </Panel>
  );
}

/** Under the map, so that on a phone the routers are in sight as they are added. */
export function RouterOffer({ coverage: { suggestion, accept } }: { coverage: Coverage }) {
  if (!suggestion?.routers.length) return null;
  const count = suggestion.routers.length;
  return (
    <div class="router-offer">
      <p role="status">{t.suggested({ count, percent: percentOf(suggestion.share) })}</p>
      <Button kind="primary" icon={tick} onClick={accept}>
        {t.add({ count })}
      </Button>
    </div>
  );
}
