import calendar from "icon:alarm-clock";
import swords from "icon:crossed-swords";
import dragon from "icon:dragon-head";
import envelope from "icon:envelope";
import palette from "icon:palette";
import dice from "icon:rolling-dices";
import save from "icon:save";
import type { ComponentType } from "preact";
import type t from "#messages/heroes-own/parts";
import { Guardians } from "../guardians/Guardians";
import { DesignFile } from "./DesignFile";
import { Events } from "./events/Events";
import { InvitationEditor } from "./invitation/InvitationEditor";
import { SkillsEditor } from "./skills/SkillsEditor";
import { Trial } from "./Trial";
import { ThemeEditor } from "./theme/ThemeEditor";

export interface Part {
  key: keyof typeof t;
  icon: string;
  Editor: ComponentType;
}

/** What an organiser can make their own, in the order in which they would. */
export const parts: Part[] = [
  { key: "theme", icon: palette, Editor: ThemeEditor },
  { key: "skills", icon: swords, Editor: SkillsEditor },
  { key: "events", icon: calendar, Editor: Events },
  { key: "guardians", icon: dragon, Editor: Guardians },
  { key: "trial", icon: dice, Editor: Trial },
  { key: "file", icon: save, Editor: DesignFile },
  { key: "invitation", icon: envelope, Editor: InvitationEditor },
];
