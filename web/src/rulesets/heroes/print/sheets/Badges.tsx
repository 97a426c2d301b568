import t from "#messages/print/badges";
import posterWords from "#messages/print/poster";
import type { HeroView } from "../../../../generated/protocol";
import { OrBlank } from "../../../../shell/desk/paper/forms";
import { inPages, Paper } from "../../../../shell/desk/paper/Paper";
import { type Kit, type KitPart, scanLink, withPhones } from "../kit";
import { ScanCode } from "../ScanCode";

export interface Badge {
  number: number;
  code: string;
  /** The hero's id, which is empty while nobody has this number. */
  id: string;
  hero?: HeroView;
}

/** A number belongs to one hero for good, so those who have left take theirs with them. */
export function badgesOf({ view, codes }: Kit): Badge[] {
  const ids = new Map(Object.entries(view.heroes).map(([id, hero]) => [hero.number, id]));
  return codes.badges.flatMap((code, index) => {
    const id = ids.get(index + 1) ?? "";
    const hero = view.heroes[id];
    return hero?.status === "removed" ? [] : [{ number: index + 1, code, id, hero }];
  });
}

/** The longer the words for an emergency, the smaller their letter: none of them may be cut. */
function helpPoints(text: string): number {
  return Math.min(8.5, 95 / Math.sqrt(text.length + 35));
}

export function BadgeNumber({ number }: { number: number }) {
  return <b class={`badge-number ${number > 99 ? "long" : ""}`}>{number}</b>;
}

export function BadgeHelp({ kit, lead = "" }: { kit: Kit; lead?: string }) {
  const { phone, meeting_point } = kit.desk.details;
  return (
    <div class="badge-help" style={{ fontSize: `${helpPoints(lead + phone + meeting_point)}pt` }}>
      {lead} {t.referee}: <OrBlank text={phone} />
      {meeting_point && ` · ${posterWords.meeting}: ${meeting_point}`}
    </div>
  );
}

function BadgeCard({ kit, badge, spare }: { kit: Kit; badge: Badge; spare: boolean }) {
  const name = badge.hero?.name ?? "";
  return (
    <div class="hero-badge">
      <BadgeNumber number={badge.number} />
      <ScanCode link={scanLink(kit, badge.code)} code={badge.code} />
      <p class={`badge-name ${name.length > 24 ? "long" : ""}`}>
        {spare && <span class="fine">{t.spare}</span>}
        <OrBlank text={name} />
      </p>
      <BadgeHelp kit={kit} />
    </div>
  );
}

function Badges({ kit }: { kit: Kit }) {
  const all = badgesOf(kit);
  return (
    <>
      {inPages(all, 8).map((onPage, page) => (
        <Paper key={page} kit={kit} title={t.title} class="cut-outs eight">
          {onPage.map((badge) => (
            <BadgeCard key={badge.number} kit={kit} badge={badge} spare={all.indexOf(badge) >= kit.players} />
          ))}
        </Paper>
      ))}
    </>
  );
}

export const badges: KitPart = {
  id: "badges",
  title: () => t.title,
  note: () => t.note,
  Sheets: Badges,
  usual: withPhones,
};
