import "./stage.css";
import { useMemo } from "preact/hooks";
import sideNames from "#messages/heroes/sides";
import statusNames from "#messages/heroes/statuses";
import t from "#messages/heroes-replay/board";
import type { FieldPlan, SpyReport } from "../../../generated/protocol";
import { timeLeftText } from "../../../lib/time";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { useChoice } from "../../../shell/replay/choices";
import type { Scene } from "../../../shell/replay/ruleset";
import { Emblem } from "../Emblem";
import { guardiansIn } from "../guardians";
import { guardianIcon } from "../icons";
import { cityIds } from "../names";
import { runningAt } from "../proclamations/effects";
import { Scroll } from "../proclamations/Scroll";
import { CityTile } from "./CityTile";
import type { PastView, Players } from "./cast";
import { ParkMap, Stocks } from "./Field";
import { HeroTile } from "./HeroTile";
import { Timer } from "./Timer";

interface Props extends Scene {
  view: PastView;
  players: Players;
  plan: FieldPlan | null;
}

function latestReports({ reports = {} }: PastView): Map<string, SpyReport> {
  const oldestFirst = Object.values(reports)
    .flat()
    .sort((one, other) => one.at_ms - other.at_ms);
  return new Map(oldestFirst.map((report) => [report.target, report]));
}

function Sides({ view, timeMs, players }: Props) {
  const reports = latestReports(view);
  const numberOf = (hero: string) => players.heroes[hero]?.number ?? 0;
  const heroes = Object.entries(view.heroes).sort(([one], [other]) => numberOf(one) - numberOf(other));
  return (
    <div class="sides">
      {(["good", "evil", null] as const).map((side) => {
        const members = heroes.filter(([, hero]) => hero.side === side);
        return (
          members.length > 0 && (
            <section key={side} data-side={side ?? "none"}>
              <h2>
                <Emblem side={side} /> {side ? sideNames[side] : t.lobby}
              </h2>
              <ul>
                {members.map(([id, hero]) => (
                  <HeroTile
                    key={id}
                    id={id}
                    hero={hero}
                    report={hero.army ? undefined : reports.get(id)}
                    players={players}
                    timeMs={timeMs}
                  />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}

/** The cities, the heroes and the field at one moment. */
export function Stage(props: Props) {
  const { view, timeMs, past, players, plan } = props;
  const stocks = useMemo(() => <Stocks view={view} />, [view.mines, view.field, view.props, players]);
  // A finger cannot hover over a picture to learn its name.
  const [spelt, setSpelt] = useChoice("spelt", false);
  return (
    <div class={spelt ? "pile spelt" : "pile"}>
      {view.phase === "paused" && <p class="state">{t.paused}</p>}
      <section aria-label={t.cities}>
        <h2 class="unseen">{t.cities}</h2>
        <ul class="cities">
          {cityIds.map((id) => (
            <CityTile key={id} id={id} city={view.cities[id]} players={players} />
          ))}
        </ul>
      </section>
      {view.ends_at_ms !== null && view.phase !== "ended" && (
        <Timer label={t.timeLimit} wait={{ since_ms: 0, until_ms: view.ends_at_ms }} timeMs={timeMs} />
      )}
      {view.phase !== "ended" &&
        runningAt(view, timeMs).map(({ title, text, effect, until_ms }, index) => (
          <Scroll key={index} title={title} text={text} effect={effect}>
            <b class="countdown">{timeLeftText((until_ms ?? 0) - timeMs)}</b>
          </Scroll>
        ))}
      {plan && <ParkMap plan={plan} view={view} past={past} players={players} />}
      <Sides {...props} />
      <section class="pile">
        <h2>{t.field}</h2>
        {stocks}
        {guardiansIn(view).map(({ guardian, name, status, back }) => {
          const label = `${name}: ${statusNames[status]}`;
          return back ? (
            <Timer key={guardian} label={label} wait={back} timeMs={timeMs} />
          ) : (
            <p key={guardian}>
              <Icon of={guardianIcon} /> {label}
            </p>
          );
        })}
      </section>
      <Button aria-pressed={spelt} onClick={() => setSpelt(!spelt)}>
        {spelt ? t.hideNames : t.showNames}
      </Button>
    </div>
  );
}
