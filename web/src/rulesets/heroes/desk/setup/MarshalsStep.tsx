import flag from "icon:flying-flag";
import marshalWords from "#messages/desk/marshals";
import t from "#messages/heroes-desk/marshalsStep";
import { usePolled } from "../../../../lib/polling";
import { api } from "../../../../shell/desk/api";
import type { LiveGame } from "../../../../shell/desk/game/context";
import { Marshals } from "../../../../shell/desk/marshals/Marshals";
import type { SetupStep } from "../../../../shell/desk/ruleset";
import { Check } from "../../../../shell/desk/setup/StartStep";
import { useHeroesGame } from "../game";
import { MarshalsNeeded } from "./MarshalsNeeded";

const askEveryMs = 3000;

const marshalsOf = ({ desk }: Pick<LiveGame, "desk">) => (desk.marshals ?? []).filter(({ here }) => here);

function Lines() {
  const liveGame = useHeroesGame();
  const path = { game: liveGame.game };
  const { value } = usePolled(() => api("GET /api/games/{game}/printed", { path }), askEveryMs);
  const marshals = marshalsOf(liveGame);
  const ready = marshals.filter(({ last_contact }) => last_contact !== null).length;
  const printed = value?.parts.cards !== undefined;
  return (
    <>
      <Check ok={ready > 0 && ready === marshals.length}>
        {marshals.length > 0 ? t.ready({ ready, all: marshals.length }) : t.none}
      </Check>
      {value && <Check ok={printed}>{printed ? t.cards : t.noCards}</Check>}
    </>
  );
}

/** The Start step's lines for a game without phones. */
export function MarshalChecks() {
  return useHeroesGame().view.rules.no_phones ? <Lines /> : null;
}

export const marshalsStep: SetupStep = {
  title: () => marshalWords.title,
  icon: flag,
  Body: () => (
    <Marshals>
      <MarshalsNeeded />
    </Marshals>
  ),
  isDone: (liveGame) => marshalsOf(liveGame).length > 0,
};
