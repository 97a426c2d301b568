import ban from "icon:cancel";
import quill from "icon:quill-ink";
import t from "#messages/own-skills/list";
import { Button } from "../../../../../lib/ui/Button";
import { Panel, Problem, Tag } from "../../../../../shell/desk/ui/Panel";
import { icons } from "../../../icons";
import { skillName } from "../../../names";
import { useHeroesGame } from "../../game";
import { useHouseRules } from "../../rules/draft";
import { SkillsInPlay } from "../../rules/SkillsInPlay";
import { SkillCard } from "./SkillCard";
import { SkillForm } from "./SkillForm";
import { limits } from "./skill-checks";
import "./skills.css";

export function SkillsEditor() {
  const form = useHouseRules();
  const { rules } = form;
  const { open } = useHeroesGame();
  const own = Object.entries(rules.own_skills);
  return (
    <>
      <Panel title={t.title} icon={icons.battle}>
        <p class="muted">{t.about({ most: limits.skills })}</p>
        <div class="presets" hidden={own.length === 0}>
          {own.map(([key, skill]) => (
            <button
              key={key}
              type="button"
              class="preset own-skill"
              onClick={() => open(<SkillForm stored={key} />)}
            >
              <SkillCard skill={skill} name={skillName(key)}>
                {rules.banned_skills.includes(key) && <Tag tone="warning">{t.banned}</Tag>}
              </SkillCard>
            </button>
          ))}
        </div>
        <Button
          kind="primary"
          icon={quill}
          disabled={own.length >= limits.skills}
          onClick={() => open(<SkillForm />)}
        >
          {t.add}
        </Button>
      </Panel>
      <Panel title={t.bans} icon={ban}>
        <SkillsInPlay form={form} open />
        <Problem text={form.problem} />
      </Panel>
    </>
  );
}
