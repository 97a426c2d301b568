import hourglass from "icon:hourglass";
import hands from "icon:shaking-hands";
import trumpet from "icon:trumpet-flag";
import type { Entry } from "../../../generated/protocol";
import { buildingIcons, guardianIcon, icons, skillIcon } from "../icons";

const verbIcons = (): Record<string, string> => ({
  take_resource: icons.mine,
  take_artifact: icons.artifact,
  take_star: icons.star,
  move: buildingIcons.horde,
  give: hands,
  recruit: buildingIcons.dwelling,
  buy_machine: icons.machine,
  build: icons.work,
  abandon: icons.work,
  study: icons.magic,
  trade: buildingIcons.market,
  deposit: icons.store,
  withdraw: icons.store,
  entrench: icons.trench,
  leave: icons.trench,
  return: icons.fist,
  attack: icons.battle,
  challenge: guardianIcon,
  choose: icons.battle,
  concede: icons.battle,
  claim_win: icons.battle,
  deny_claim: icons.battle,
  settle_claim: icons.battle,
  siege: icons.siege,
  proclaim: trumpet,
});

/** Lets the eye find a battle among the trips to the mine. */
export function entryIcon({ kind, command }: Entry): string | undefined {
  if (kind === "timer") return hourglass;
  if (command?.do === "use" || command?.do === "pick_skill") return skillIcon(command.skill);
  return command && verbIcons()[command.do];
}
