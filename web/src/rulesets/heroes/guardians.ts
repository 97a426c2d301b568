import type { GuardianView, HeroesView } from "../../generated/protocol";
import { heroName } from "../../shell/badges";

export type WithGuardians = Pick<HeroesView, "guardians">;

const prefix = "guardian:";

/** Its id in a battle, which is also its marshal's post. */
export const guardianId = ({ guardian }: GuardianView) => prefix + guardian;
export const isGuardian = (id: string) => id.startsWith(prefix);

export function guardiansIn({ guardians = {} }: WithGuardians): GuardianView[] {
  return Object.values(guardians).filter(({ status }) => status !== "removed");
}

/** Also one that has been removed since its battle. */
export function findGuardian({ guardians = {} }: WithGuardians, id: string): GuardianView | undefined {
  return Object.values(guardians).find((each) => guardianId(each) === id);
}

/** A hero's name, or a guardian's. */
export function fighterName(
  view: WithGuardians & { heroes: Parameters<typeof heroName>[0] },
  id: string,
): string {
  return findGuardian(view, id)?.name ?? heroName(view.heroes, id);
}
