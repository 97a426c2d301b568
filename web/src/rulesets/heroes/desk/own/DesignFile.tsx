import clock from "icon:alarm-clock";
import swords from "icon:crossed-swords";
import dragon from "icon:dragon-head";
import save from "icon:save";
import t from "#messages/heroes-design/file";
import partNames from "#messages/heroes-own/parts";
import { Icon } from "../../../../lib/ui/Icon";
import { Panel } from "../../../../shell/desk/ui/Panel";
import { guardiansIn } from "../../guardians";
import { useHeroesGame } from "../game";
import { LoadRules, SaveRules } from "../rules/RulesFile";

export function DesignFile() {
  const { view } = useHeroesGame();
  const { rules, agenda = [] } = view;
  const planned = agenda.filter((event) => event.fields.at_seconds !== undefined);
  const contents = [
    { icon: swords, label: partNames.skills, count: Object.keys(rules.own_skills).length },
    { icon: clock, label: partNames.events, count: planned.length },
    { icon: dragon, label: partNames.guardians, count: guardiansIn(view).length },
  ];
  return (
    <Panel title={t.title} icon={save}>
      <p>{t.about}</p>
      <ul class="tokens" aria-label={t.contents}>
        {contents.map(({ icon, label, count }) => (
          <li key={label} class="token">
            <Icon of={icon} />
            <small>{label}</small> <b>{count}</b>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <SaveRules />
        <LoadRules />
      </div>
      <p class="muted">{t.replaces}</p>
      <p class="muted">{t.secret}</p>
    </Panel>
  );
}
