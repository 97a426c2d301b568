import hazard from "icon:hazard-sign";
import laptop from "icon:laptop";
import book from "icon:open-book";
import { useEffect, useState } from "preact/hooks";
import phaseNames from "#messages/desk/phases";
import problems from "#messages/desk-spare/problems";
import t from "#messages/desk-spare/standby";
import type { SpareOf } from "../../../generated/protocol";
import { raiseAlert, unlockSoundOnTap } from "../../../lib/alerts";
import { Button } from "../../../lib/ui/Button";
import { Icon } from "../../../lib/ui/Icon";
import { BatteryAlarm } from "../game/Alarms";
import { ThisLaptop } from "../laptop/ThisLaptop";
import { useServer } from "../server";
import { LongList } from "../ui/LongList";
import { Panel, Tag } from "../ui/Panel";
import { ServerBar } from "../ui/ServerBar";
import { FollowForm } from "./BecomeSpare";
import { StopBeingSpare, TakeOver } from "./SpareActions";
import { ageText } from "./SpareAlarms";

const reminderMs = 10_000;

/** Nobody is watching a spare, so it sounds until it is silenced or follows again. */
function Alarm({ title, cause }: { title: string; cause: string }) {
  const [silenced, setSilenced] = useState(false);
  useEffect(() => {
    if (silenced) return;
    const ring = () => raiseAlert("danger", { mutable: false });
    const timer = setInterval(ring, reminderMs);
    ring();
    return () => clearInterval(timer);
  }, [silenced]);
  return (
    <div class="alarm standby-alarm" role="alert">
      <Icon of={hazard} />
      <p>
        <strong class="headline">{title}</strong> {cause}
      </p>
      {!silenced && <Button onClick={() => setSilenced(true)}>{t.silence}</Button>}
    </div>
  );
}

function StoodDown({ url }: { url: string }) {
  return (
    <Panel title={t.stoodDown} icon={hazard} class="perilous">
      <p>{t.goesOn({ url })}</p>
      <a class="button primary" href={`${url}/referee`}>
        {t.goThere}
      </a>
    </Panel>
  );
}

function Copy({ first: { url, age_ms: age, percent, following, problem } }: { first: SpareOf }) {
  return (
    <>
      <p>
        {t.follows} <strong class="address">{url}</strong>
      </p>
      {age === null ? (
        <p class="headline">{t.noCopy}</p>
      ) : (
        <p class="standby-age" data-following={following}>
          {t.age} <strong role="timer">{ageText(age)}</strong>
        </p>
      )}
      {percent !== null && (
        <label>
          {t.copying({ percent })}
          <progress max={100} value={percent} />
        </label>
      )}
      {following && !problem && percent === null && <p class="muted">{t.calm}</p>}
    </>
  );
}

/** The whole desk of a laptop that stands by. */
export function SpareDesk({ first }: { first: SpareOf }) {
  const { lost, role } = useServer();
  const { problem, url } = first;
  const stopped = !first.following && (problem !== null || first.age_ms !== null);
  const cause =
    problem && problem !== "unreachable" ? problems[problem] : `${problems.unreachable} ${t.ifDead}`;
  useEffect(unlockSoundOnTap, []);
  return (
    <>
      <ServerBar icon={laptop} title={t.title} />
      <main class="page standby">
        {lost && <Alarm title={t.lost} cause={t.lostHelp} />}
        {!lost && stopped && <Alarm title={t.stopped} cause={cause} />}
        <BatteryAlarm />
        {first.stood_down && !stopped && <StoodDown url={url} />}
        {!lost && (
          <section class="panel standby-copy" aria-label={t.title}>
            <Copy first={first} />
            {role === "referee" && <TakeOver first={first} />}
          </section>
        )}
        <Panel title={t.games} icon={book}>
          <LongList items={first.games} first={5} empty={t.noGames}>
            {({ name, ended }) => (
              <li>
                <strong class="grow">{name}</strong>
                {ended && <Tag>{phaseNames.ended}</Tag>}
              </li>
            )}
          </LongList>
          {stopped && (
            <details>
              <summary>{t.retype}</summary>
              <FollowForm url={url} />
            </details>
          )}
          <StopBeingSpare />
        </Panel>
        {!lost && <ThisLaptop />}
      </main>
    </>
  );
}
