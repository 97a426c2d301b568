import compass from "icon:compass";
import papers from "icon:papers";
import outfitWords from "#messages/camp/outfit";
import t from "#messages/heroes-desk/printStep";
import kitWords from "#messages/print/kit";
import { DetailsForm } from "../../../../shell/desk/game/DetailsForm";
import { AddressPanel } from "../../../../shell/desk/home/Address";
import { pageFor } from "../../../../shell/desk/navigation";
import type { SetupStep } from "../../../../shell/desk/ruleset";
import { reachableByPhones, useServer } from "../../../../shell/desk/server";
import { LinkButton, Panel } from "../../../../shell/desk/ui/Panel";
import { useHeroesGame } from "../game";
import { Outfit } from "./Outfit";

export function PrintLinks() {
  const { game } = useHeroesGame();
  return (
    <div class="buttons">
      {reachableByPhones(useServer().url) ? (
        <LinkButton href={pageFor("/print", game)} icon={papers}>
          {t.kit}
        </LinkButton>
      ) : (
        <p class="notice">{t.noAddress}</p>
      )}
      <LinkButton href={pageFor("/field", game)} icon={compass}>
        {t.planner}
      </LinkButton>
    </div>
  );
}

function Print() {
  const { game, view } = useHeroesGame();
  return (
    <div class="columns">
      <DetailsForm />
      <div class="stack">
        <AddressPanel />
        <Panel title={kitWords.title} icon={papers}>
          <p class="muted">{view.rules.no_phones ? outfitWords.about : t.about}</p>
          {view.rules.no_phones && <Outfit game={game} view={view} />}
          <PrintLinks />
        </Panel>
      </div>
    </div>
  );
}

export const printStep: SetupStep = {
  title: () => t.step,
  icon: papers,
  Body: Print,
  isDone: ({ desk }) => desk.details.printed_url !== "",
};
