import cityNames from "#messages/heroes/cities";
import sideNames from "#messages/heroes/sides";
import t from "#messages/invitation/lore";
import type { HeroesView, HouseRules } from "../../../../../generated/protocol";
import { Icon } from "../../../../../lib/ui/Icon";
import { Emblem } from "../../../Emblem";
import { cityIcon, creatureIcon } from "../../../icons";
import { cityIds, creatureName, type Side, skillsInPlay, tiers } from "../../../names";
import { childSkillText } from "../../../print/child-skills";
import { type RuleSection, rulebook } from "../../../rulebook";

function Articles({ of }: { of: RuleSection[] }) {
  return (
    <ul class="articles">
      {of.map(({ icon, title, text }, place) => (
        <li key={place}>
          <Icon of={icon} />
          <p>
            <b>{title}</b> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

function Chapter({ title, articles }: { title: string; articles: RuleSection[] }) {
  if (articles.length === 0) return null;
  return (
    <section>
      <h2 class="flourish">{title}</h2>
      <Articles of={articles} />
    </section>
  );
}

function Army({ side, rules, skills }: { side: Side; rules: HouseRules; skills: RuleSection[] }) {
  return (
    <section class="army" data-side={side}>
      <h3>
        <Emblem side={side} /> {sideNames[side]}
      </h3>
      <ol class="troops">
        {tiers.map((tier) => (
          <li key={tier}>
            <Icon of={creatureIcon(side, tier)} /> {creatureName(rules, side, tier)}
          </li>
        ))}
      </ol>
      {skills.length > 0 && <Articles of={skills} />}
    </section>
  );
}

/** This game's world and rules, for whoever reads on. */
export function Lore({ rules, skills }: Pick<HeroesView, "rules" | "skills">) {
  const book = rulebook(rules);
  const skillsOf = (side: Side | null) =>
    skillsInPlay(rules).flatMap((skill, place) => {
      const article = book.skills[place];
      if (!article || skills[skill]?.side !== side) return [];
      return rules.no_phones ? { ...article, text: childSkillText(rules, skill) } : article;
    });
  return (
    <div class="lore">
      <section>
        <h2 class="flourish">{t.cities}</h2>
        <ul class="cities">
          {cityIds.map((city) => (
            <li key={city}>
              <Icon of={cityIcon(city, "none")} /> {cityNames[city]}
            </li>
          ))}
        </ul>
      </section>
      <h2 class="flourish">{t.armies}</h2>
      <div class="armies">
        <Army side="good" rules={rules} skills={skillsOf("good")} />
        <Army side="evil" rules={rules} skills={skillsOf("evil")} />
      </div>
      <Chapter title={t.neutral} articles={skillsOf(null)} />
      <Chapter title={t.buildings} articles={book.buildings} />
      <Chapter title={t.rules} articles={book.basics} />
      <footer>{t.credit}</footer>
    </div>
  );
}
