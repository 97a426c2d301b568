import type { Command, HouseRules } from "../generated/protocol";
import { api } from "../referee/api";
import { randomId } from "../shared/http";
import type { Kit } from "./kit";

function send({ game }: Kit, command: Command) {
  return api("POST /api/games/{game}/commands", { path: { game }, body: { id: randomId(), ...command } });
}

/** With a number of players in the rules, the prop counts no longer follow those who join. */
export async function expectPlayers(kit: Kit, heroes: number): Promise<void> {
  const rules: HouseRules = { ...kit.view.rules, props: { ...kit.view.rules.props, heroes } };
  await send(kit, { do: "set_rules", rules });
}

/** Makes the game keep to what is going on paper: these prop counts, and this address. */
export async function fixKit(kit: Kit): Promise<void> {
  const { view, desk, url } = kit;
  const countsFollowJoins = view.phase === "lobby" && view.rules.props.heroes === 0;
  await Promise.all([
    countsFollowJoins && expectPlayers(kit, kit.players),
    desk.details.printed_url !== url && send(kit, { do: "set_details", printed_url: url }),
  ]);
}
