import eye from "icon:semi-closed-eye";
import cityNames from "#messages/heroes/cities";
import acts from "#messages/heroes-phone/acts";
import t from "#messages/heroes-phone/conditions";
import { Button } from "../../../lib/ui/Button";
import { Countdown, useTicking } from "../../../lib/ui/Countdown";
import { Icon } from "../../../lib/ui/Icon";
import { Unconfirmed } from "../../../shell/phone/LinkStatus";
import { isWalkingHome } from "../conditions";
import { cityIcon } from "../icons";
import { cityIds } from "../names";
import { ActButton, ConfirmAct } from "./ActButton";
import { type Advice, adviceFor, frozenByMe } from "./advice";
import { LookAgain } from "./LookAgain";
import { usePlay } from "./play";
import { ShowScreen } from "./ShowScreen";

function Progress({ since_ms, until_ms }: { since_ms: number; until_ms: number }) {
  const { clock } = usePlay().link;
  const percent = useTicking(() =>
    Math.round((100 * (clock.now() - since_ms)) / Math.max(1, until_ms - since_ms)),
  );
  return (
    <div class="progress">
      <div style={{ width: `${Math.min(100, percent)}%` }} />
    </div>
  );
}

function AbandonSheet() {
  return (
    <ConfirmAct act={{ do: "abandon" }} verdict={usePlay().view.can.hero.abandon} details={{ what: "work" }}>
      <p>{t.abandonHelp}</p>
    </ConfirmAct>
  );
}

/** A button for each city at which the hero's walk can end. */
export function WayHome({ only, code }: { only?: string; code?: string }) {
  const { view, me, side } = usePlay();
  if (!isWalkingHome(me) && !me.pacified) return null;
  const cities = cityIds.filter((city) => view.cities[city].owner === side && (only ?? city) === city);
  return (
    <>
      {cities.map((city) => (
        <ActButton
          key={city}
          look="primary"
          act={{ do: "return", city, code }}
          verdict={view.can[city].return}
          icon={cityIcon(city)}
          label={t.arrived({ city: cityNames[city] })}
        />
      ))}
    </>
  );
}

function ConditionCard({ condition }: { condition: Advice }) {
  const { view, link, me, open } = usePlay();
  const { id, kind, icon, title, advice, proof, span } = condition;
  const waiting = span && (kind === "work" || kind === "out");
  const walking = kind === "peace" || (kind === "out" && isWalkingHome(me));
  return (
    <section class={`condition stack ${kind}`} aria-label={title}>
      <div class="condition-head">
        <Icon of={icon} />
        <h2>{title}</h2>
        {span && <Countdown clock={link.clock} untilMs={span.until_ms} />}
      </div>
      {span?.since_ms !== undefined && <Progress since_ms={span.since_ms} until_ms={span.until_ms} />}
      {span && <Unconfirmed link={link} />}
      {kind === "out" && me.status !== view.heroes[view.me.hero]?.status && (
        <small class="unconfirmed">{me.status === "respawning" ? t.waitNotBegun : t.notReported}</small>
      )}
      <div class="condition-foot">
        <p>{advice}</p>
        {kind === "work" && <Button onClick={() => open(<AbandonSheet />)}>{t.abandon}</Button>}
        {proof && (
          <Button icon={eye} onClick={() => open(<ShowScreen condition={id} />)}>
            {t.show}
          </Button>
        )}
      </div>
      {(walking || waiting) && <LookAgain untilMs={waiting ? span?.until_ms : undefined} />}
      {kind === "trench" && (
        <ActButton act={{ do: "leave" }} verdict={view.can.hero.leave} label={acts.leave} />
      )}
      {(kind === "out" || kind === "peace") && <WayHome />}
    </section>
  );
}

export function Conditions({ only = () => true }: { only?(condition: Advice): boolean }) {
  const { view, me } = usePlay();
  return (
    <>
      {[...adviceFor(me, view), ...frozenByMe(view)].filter(only).map((condition) => (
        <ConditionCard key={condition.id} condition={condition} />
      ))}
    </>
  );
}
