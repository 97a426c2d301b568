import t from "#messages/print/badges";
import posterWords from "#messages/print/poster";
import { OrBlank } from "../../../../shell/desk/paper/forms";
import { inPages, Paper } from "../../../../shell/desk/paper/Paper";
import { type Kit, type KitPart, scanLink } from "../kit";
import { ScanCode } from "../ScanCode";

interface Badge {
  number: number;
  code: string;
  name: string;
}

/** A number belongs to one hero for good, so those who have left take theirs with them. */
function badgesOf({ view, codes }: Kit): Badge[] {
  const heroes = new Map(Object.values(view.heroes).map((hero) => [hero.number, hero]));
  return codes.badges.flatMap((code, index) => {
    const hero = heroes.get(index + 1);
    return hero?.status === "removed" ? [] : [{ number: index + 1, code, name: hero?.name ?? "" }];
  });
}

/** The longer the words for an emergency, the smaller their letter: none of them may be cut. */
function helpPoints(text: string): number {
  return Math.min(8.5, 95 / Math.sqrt(text.length + 35));
}

function BadgeCard({ kit, badge, spare }: { kit: Kit; badge: Badge; spare: boolean }) {
  const { phone, meeting_point } = kit.desk.details;
  return (
    <div class="hero-badge">
      <b class={`badge-number ${badge.number > 99 ? "long" : ""}`}>{badge.number}</b>
      <ScanCode link={scanLink(kit, badge.code)} code={badge.code} />
      <p class={`badge-name ${badge.name.length > 24 ? "long" : ""}`}>
        {spare && <span class="fine">{t.spare}</span>}
        <OrBlank text={badge.name} />
      </p>
      <div class="badge-help" style={{ fontSize: `${helpPoints(phone + meeting_point)}pt` }}>
        {t.referee}: <OrBlank text={phone} />
        {meeting_point && ` · ${posterWords.meeting}: ${meeting_point}`}
      </div>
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
};
