import pin from "icon:compass";
import hourglass from "icon:hourglass";
import knapsack from "icon:knapsack";
import trumpet from "icon:trumpet-flag";
import sideNames from "#messages/heroes/sides";
import t from "#messages/invitation/cover";
import type { HouseRules } from "../../../../../generated/protocol";
import { durationText } from "../../../../../lib/time";
import { Icon } from "../../../../../lib/ui/Icon";
import { briefing, briefingWithoutPhones } from "../../../briefing";
import { Emblem } from "../../../Emblem";
import { icons } from "../../../icons";
import type { Side } from "../../../names";

/** All that an invitation is made of. It is never given the view or the desk, so it cannot tell their secrets. */
export interface InvitationContents {
  name: string;
  story: string;
  when: string;
  place: string;
  bring: string;
  rules: HouseRules;
}

function Arms({ side }: { side: Side }) {
  return (
    <p class="arms">
      <Emblem side={side} />
      <b>{sideNames[side]}</b>
    </p>
  );
}

function Facts({ when, place, bring, rules }: InvitationContents) {
  const length = rules.time_limit > 0 && t.length({ time: durationText(rules.time_limit) });
  const facts = [
    { icon: hourglass, title: t.when, lines: when ? [when, length] : [] },
    { icon: pin, title: t.place, lines: place ? [place] : [] },
    { icon: knapsack, title: t.bring, lines: [bring || t.usualKit, !rules.no_phones && t.phone] },
  ];
  return (
    <div class="facts">
      {facts
        .filter(({ lines }) => lines.length > 0)
        .map(({ icon, title, lines: [first, second] }) => (
          <section key={title}>
            <Icon of={icon} />
            <h2>{title}</h2>
            <p>
              <b>{first}</b>
            </p>
            {second && <p>{second}</p>}
          </section>
        ))}
    </div>
  );
}

/** The first sheet, which is enough by itself. */
export function Cover(contents: InvitationContents) {
  const { name, story, rules } = contents;
  const steps = rules.no_phones ? briefingWithoutPhones() : briefing(rules);
  return (
    <div class="cover">
      <header>
        <p class="summons">
          <Icon of={trumpet} /> {t.summons}
        </p>
        <h1>{name}</h1>
        <div class="rivals">
          <Arms side="good" />
          <Icon of={icons.battle} />
          <Arms side="evil" />
        </div>
      </header>
      <p class="story">{story || t.usualStory}</p>
      <Facts {...contents} />
      <section>
        <h2 class="flourish">{t.howToPlay}</h2>
        <ol class="steps">
          {steps.map(({ icon, title, text }) => (
            <li key={title}>
              <Icon of={icon} />
              <p>
                <b>{title}</b> {text}
              </p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
