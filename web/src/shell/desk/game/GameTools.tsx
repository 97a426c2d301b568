import projector from "icon:film-projector";
import save from "icon:save";
import phone from "icon:smartphone";
import tv from "icon:tv";
import t from "#messages/desk/gameTools";
import { gamePath } from "../../../lib/http";
import { Icon } from "../../../lib/ui/Icon";
import { LanguageSwitch, ThemeSwitch } from "../../../lib/ui/Switches";
import { screenAddress } from "../../addresses";
import { Backups } from "../backups/Backups";
import { FirstNames } from "../care/FirstNames";
import { AddressPanel } from "../home/Address";
import { Assistants } from "../home/Assistants";
import { ApproveArrivals } from "../inbox/ApproveArrivals";
import { Marshals } from "../marshals/Marshals";
import { pageFor } from "../navigation";
import { reachableByPhones, useServer } from "../server";
import { JoinCode } from "../setup/JoinStep";
import { SparePanel } from "../spare/SparePanel";
import { Invitation } from "../ui/Invitation";
import { LinkButton, Panel } from "../ui/Panel";
import { useLiveGame } from "./context";
import { DangerZone } from "./DangerZone";
import { DetailsForm } from "./DetailsForm";

export function Records() {
  const { game, view } = useLiveGame();
  return (
    <>
      <LinkButton href={pageFor("/replay", game)} icon={projector}>
        {t.replay}
      </LinkButton>
      <LinkButton href={`${pageFor("/replay", game)}#tab=keep`} icon={save}>
        {t.files}
      </LinkButton>
      <a class="button" href={gamePath({ game, desk: true }, "log")} download={`${view.game.name}.jsonl`}>
        <Icon of={save} />
        {t.log}
      </a>
    </>
  );
}

function ScreenLinks() {
  const { game, desk, view } = useLiveGame();
  const { url } = useServer();
  // The projector may be on this very computer, whose own address is of no use to a phone.
  const invitation = reachableByPhones(url) && { join: desk.join_code, at: url };
  const screen = pageFor(screenAddress(view.game.ruleset), game, { watch: desk.watch_key, ...invitation });
  return (
    <Panel title={t.show} icon={tv}>
      <p class="muted">{t.public}</p>
      <FirstNames />
      <div class="buttons">
        <LinkButton href={screen} icon={tv}>
          {t.screen}
        </LinkButton>
        <Records />
      </div>
      <details>
        <summary>{t.elsewhere}</summary>
        <Invitation label={t.screen} path={screen} />
      </details>
    </Panel>
  );
}

/** What is needed now and then. */
export function GameTools() {
  const { game, view, ruleset } = useLiveGame();
  return (
    <>
      <div class="columns">
        <div class="stack">
          {view.phase !== "ended" && (
            <Panel title={t.late} icon={phone}>
              <JoinCode />
              <ApproveArrivals />
            </Panel>
          )}
          <DetailsForm />
          <AddressPanel />
          <SparePanel />
        </div>
        <div class="stack">
          <Marshals />
          <ScreenLinks />
          {ruleset.Tools && <ruleset.Tools />}
          <Assistants game={game} />
          <Backups />
          <div class="buttons">
            <LanguageSwitch />
            <ThemeSwitch />
          </div>
        </div>
      </div>
      <DangerZone />
    </>
  );
}
