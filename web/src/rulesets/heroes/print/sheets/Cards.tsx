import t from "#messages/camp/cards";
import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import badgeWords from "#messages/print/badges";
import type { HeroView, HouseRules } from "../../../../generated/protocol";
import { language } from "../../../../lib/messages/messages";
import { list } from "../../../../lib/messages/wording";
import { Icon } from "../../../../lib/ui/Icon";
import { Boxes, Line, OrBlank, upTo } from "../../../../shell/desk/paper/forms";
import { inPages, Paper } from "../../../../shell/desk/paper/Paper";
import { sides } from "../../desk/game";
import { creatureIcon, icons, sideIcons, skillIcon } from "../../icons";
import { creatureName, type Side, skillName, tiers } from "../../names";
import { childSkillText } from "../child-skills";
import { useFittedText } from "../fitted-text";
import { type Kit, type KitPart, scanLink } from "../kit";
import { ScanCode } from "../ScanCode";
import { type Badge, BadgeHelp, BadgeNumber, badgesOf } from "./Badges";

const cardsPerPage = 4;
const longestPatrolList = 160;

/** Each child of a patrol wears its number. Only the first keeps the army, so that there is one account of it. */
interface Card extends Badge {
  child: string;
  patrol: string[];
  keepsArmy: boolean;
  spare: boolean;
}

function cardsOf(kit: Kit): Card[] {
  return badgesOf(kit).flatMap((badge, place) => {
    const patrol = kit.desk.seats[badge.id]?.members?.map(({ name }) => name) ?? [];
    const children = patrol.length > 0 ? patrol : [badge.hero?.name ?? ""];
    const spare = place >= kit.players;
    return children.map((child, index) => ({ ...badge, child, patrol, keepsArmy: index === 0, spare }));
  });
}

/** A long list would crowd out the skills, and each of its children has a card anyway. */
function patrolText(patrol: string, children: string[]): string {
  const members = list(children);
  return members.length > longestPatrolList ? patrol : t.patrol({ patrol, members });
}

function SideBand({ side }: { side: Side | null }) {
  if (side) {
    return (
      <p class={`card-side ${side}`}>
        <Icon of={sideIcons[side]} /> {sideNames[side]} <Icon of={sideIcons[side]} />
      </p>
    );
  }
  return (
    <p class="card-side undealt">
      {sides.map((each) => (
        <span key={each}>
          <Boxes many={1} /> <Icon of={sideIcons[each]} /> {sideNames[each]}
        </span>
      ))}
    </p>
  );
}

function Skills({ rules, hero }: { rules: HouseRules; hero?: HeroView }) {
  return (
    <>
      {hero?.skills?.map((skill) => (
        <p key={skill} class="card-skill">
          <Icon of={skillIcon(skill)} />
          <span>
            <b>{skillName(skill)}.</b> {childSkillText(rules, skill)}
          </span>
        </p>
      ))}
      {upTo(hero?.picks ?? rules.limits.skills).map((owed) => (
        <Line key={owed} label={t.skill} />
      ))}
    </>
  );
}

function PencilBoxes({ rules, hero }: { rules: HouseRules; hero?: HeroView }) {
  const side = hero?.side;
  // Without Tactics a reserve never fights.
  const rows = hero?.skills?.includes("tactics") ? [nouns.army, nouns.reserve] : [nouns.army];
  const others = [
    [icons.level, nouns.level, true],
    [icons.magic, nouns.magic, rules.buildings.guild > 0],
    [icons.machine, nouns.machines, rules.buildings.smithy > 0 && rules.limits.machines > 0],
  ] as const;
  return (
    <div class="card-boxes">
      <table class="ruled">
        <tbody>
          <tr>
            {tiers.map((tier) => (
              <th key={tier} scope="col">
                {side && <Icon of={creatureIcon(side, tier)} />}
                {(side ? [side] : sides).map((each) => creatureName(rules, each, tier)).join(" / ")}
              </th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row} class={rows.length > 1 ? "low" : ""}>
              {tiers.map((tier) => (
                <td key={tier}>{tier === 1 && row}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="card-counts">
        {others.map(
          ([icon, label, inPlay]) =>
            inPlay && (
              <p key={label}>
                <Icon of={icon} /> {label} <i />
              </p>
            ),
        )}
      </div>
    </div>
  );
}

function ChildCard({ kit, card }: { kit: Kit; card: Card }) {
  const { hero, child, patrol } = card;
  const { rules } = kit.view;
  const { phone, meeting_point } = kit.desk.details;
  const words = useFittedText(JSON.stringify([card, rules, phone, meeting_point, language()]), 11);
  return (
    <div class="child-card">
      <SideBand side={hero?.side ?? null} />
      <div class="card-badge">
        <BadgeNumber number={card.number} />
        <ScanCode link={scanLink(kit, card.code)} code={card.code} />
      </div>
      <div class="card-words" ref={words}>
        <p class={`card-name ${child.length > 24 ? "long" : ""}`}>
          {card.spare && !hero && <span class="fine">{badgeWords.spare}</span>}
          <OrBlank text={child} />
        </p>
        {hero && patrol.length > 0 && <p class="card-patrol">{patrolText(hero.name, patrol)}</p>}
        <Skills rules={rules} hero={hero} />
      </div>
      {card.keepsArmy ? (
        <PencilBoxes rules={rules} hero={hero} />
      ) : (
        <p class="card-keeper">{t.keeper({ name: patrol[0] ?? "" })}</p>
      )}
      <BadgeHelp kit={kit} lead={t.help} />
    </div>
  );
}

function Cards({ kit }: { kit: Kit }) {
  return (
    <>
      {inPages(cardsOf(kit), cardsPerPage).map((onPage, page) => (
        <Paper key={page} kit={kit} title={t.title} class="cut-outs four">
          {onPage.map((card, place) => (
            <ChildCard key={place} kit={kit} card={card} />
          ))}
        </Paper>
      ))}
    </>
  );
}

export const cards: KitPart = {
  id: "cards",
  title: () => t.title,
  note: () => t.note,
  Sheets: Cards,
  usual: ({ view }) => view.rules.no_phones,
};
