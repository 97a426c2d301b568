import book from "icon:open-book";
import sideNames from "#messages/heroes/sides";
import t from "#messages/print/rulesCard";
import { language } from "../../../../lib/messages/messages";
import { durationText } from "../../../../lib/time";
import { Icon } from "../../../../lib/ui/Icon";
import { Heading, Paper } from "../../../../shell/desk/paper/Paper";
import { icons, sideIcons } from "../../icons";
import { type Side, skillsInPlay } from "../../names";
import { type RuleSection, rulebook } from "../../rulebook";
import { useFittedText } from "../fitted-text";
import type { Kit, KitPart } from "../kit";

function RuleSections({ articles }: { articles: RuleSection[] }) {
  return (
    <>
      {articles.map(({ title, text, icon }) => (
        <p key={title}>
          <Icon of={icon} /> <b>{title}.</b> {text}
        </p>
      ))}
    </>
  );
}

export function RulesCard({ kit }: { kit: Pick<Kit, "view"> }) {
  const { view } = kit;
  const articles = rulebook(view.rules);
  const columns = useFittedText(JSON.stringify(view.rules) + language(), 10.75);
  const sidesOfSkills = skillsInPlay(view.rules).map((skill) => view.skills[skill]?.side);
  const skillsOf = (side: Side | null) => articles.skills.filter((_, index) => sidesOfSkills[index] === side);
  const chapters = [
    [icons.level, t.creatures, articles.creatures],
    [icons.work, t.buildings, articles.buildings],
    [icons.magic, t.neutral, skillsOf(null)],
    [sideIcons.good, t.skillsOf({ side: sideNames.good }), skillsOf("good")],
    [sideIcons.evil, t.skillsOf({ side: sideNames.evil }), skillsOf("evil")],
  ] as const;
  return (
    <Paper kit={kit} title={t.title} class="rules-card">
      <Heading icon={book}>
        {t.heading}
        {view.rules.time_limit > 0 && <small>{t.limit({ time: durationText(view.rules.time_limit) })}</small>}
      </Heading>
      <div class="rules-columns" ref={columns}>
        <RuleSections articles={articles.basics} />
        {chapters
          .filter(([, , within]) => within.length > 0)
          .map(([icon, title, within]) => (
            <div key={title}>
              <h3>
                <Icon of={icon} /> {title}
              </h3>
              <RuleSections articles={within} />
            </div>
          ))}
      </div>
    </Paper>
  );
}

export const rulesCard: KitPart = {
  id: "rules",
  title: () => t.title,
  note: () => t.note,
  Sheets: RulesCard,
};
