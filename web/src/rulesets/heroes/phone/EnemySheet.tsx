import nouns from "#messages/heroes/nouns";
import t from "#messages/heroes-phone/enemySheet";
import type { Skill, SpyReport } from "../../../generated/protocol";
import { momentText } from "../../../lib/time";
import { Countdown } from "../../../lib/ui/Countdown";
import { Sheet } from "../../../lib/ui/Sheet";
import { icons, skillIcons } from "../icons";
import { otherSide, skillName, skillsToUse } from "../names";
import { refusalText } from "../refusals";
import { countOf } from "../resources";
import { ActButton, ActingFor } from "./ActButton";
import { FightButtons } from "./card/FightButtons";
import { FistsUp } from "./HeroOutbox";
import { TroopRow } from "./Holdings";
import { type Ally, usePlay } from "./play";

export function SpyCopy({ report }: { report: Pick<SpyReport, "army" | "reserve"> }) {
  const side = otherSide(usePlay().side);
  return (
    <div class="holdings">
      <TroopRow troops={report.army} side={side} label={nouns.army} />
      {report.reserve.some(Boolean) && <small class="centred">{nouns.reserve}</small>}
      {report.reserve.some(Boolean) && <TroopRow troops={report.reserve} side={side} label={nouns.reserve} />}
    </div>
  );
}

/** Why a hero could not carry off such a thing, if it could not. */
export function noRoomFor(
  { resources, artifacts, carry }: Ally,
  what: "artifact" | "resource",
): string | null {
  const full = what === "artifact" ? artifacts >= carry.artifacts : countOf(resources) >= carry.resources;
  return full ? refusalText({ code: "full", details: { what } }) : null;
}

/** All that can be done to one enemy. Its buttons are the confirmation: the tap that opened it only chose who. */
export function EnemySheet({ hero: target, badge }: { hero: string; badge?: string }) {
  const { view, me, link, seat, close } = usePlay();
  const code = view.rules.badge_codes ? badge : undefined;
  const { can } = view;
  const enemy = view.heroes[target];
  const report = view.reports.find((each) => each.target === target);
  const verdict = (own: string) => (own === "ok" ? can.targets[target] : own);
  const skills = skillsToUse(can.hero);
  const cutOff = link.status === "cut";
  const hasCard = view.rules.field_fights && seat !== undefined;
  const onCard = hasCard && link.status !== "live";

  function skillButton(skill: Skill, what?: "artifact" | "resource") {
    const readyAt = me.cooldowns[skill];
    return (
      <ActButton
        key={`${skill} ${what}`}
        act={{ do: "use", skill, target, what, code }}
        verdict={verdict(can.hero.use[skill] ?? "no_skill")}
        icon={skillIcons[skill]}
        label={what ? t.steal[what] : skillName(skill)}
        note={readyAt ? <Countdown clock={link.clock} untilMs={readyAt} /> : what && noRoomFor(me, what)}
      />
    );
  }

  return (
    <Sheet title={`${enemy?.name} #${enemy?.number}`} onClose={close}>
      <ActingFor />
      {report && <p class="muted">{t.spied({ time: momentText(report.at_ms) })}</p>}
      {report && <SpyCopy report={report} />}
      {cutOff && !hasCard && <FistsUp />}
      {cutOff && hasCard && skills.length > 0 && <p class="centred muted">{t.skillsNeedSignal}</p>}
      {skills.flatMap((skill) =>
        skill === "theft"
          ? [skillButton(skill, "artifact"), skillButton(skill, "resource")]
          : [skillButton(skill)],
      )}
      {!onCard && (
        <ActButton
          look="danger shout"
          act={{ do: "attack", target, code }}
          verdict={verdict(can.hero.attack)}
          icon={icons.battle}
          label={t.attack}
          note={view.rules.badge_codes && seat && !code ? t.badgeNext : t.touch}
        />
      )}
      {hasCard && <FightButtons enemy={target} first={onCard} />}
    </Sheet>
  );
}
