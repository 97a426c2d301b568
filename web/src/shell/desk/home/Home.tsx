import trumpet from "icon:trumpet-flag";
import common from "#messages/common/controls";
import loginWords from "#messages/desk/login";
import { ThemeSwitch } from "../../../lib/ui/Switches";
import type { Rulesets } from "../../ruleset";
import { Backups } from "../backups/Backups";
import { ServerAlarms } from "../game/Alarms";
import { ThisLaptop } from "../laptop/ThisLaptop";
import { useServer } from "../server";
import { BecomeSpare } from "../spare/BecomeSpare";
import { SparePanel } from "../spare/SparePanel";
import { ServerBar } from "../ui/ServerBar";
import { AddressPanel } from "./Address";
import { Assistants } from "./Assistants";
import { Games } from "./Games";
import { NewGame } from "./NewGame";

/** What belongs to the server rather than to one game. */
export function Home({ rulesets }: { rulesets: Rulesets }) {
  const server = useServer();
  return (
    <>
      <ServerBar icon={trumpet} title={loginWords.title} />
      <main class="page">
        <ServerAlarms healthy={server.healthy} />
        <div class="columns">
          <div class="stack">
            {server.role === "referee" && <NewGame rulesets={rulesets} />}
            <Games rulesets={rulesets} />
            {server.role !== "referee" && <NewGame rulesets={rulesets} />}
            {Object.entries(rulesets).map(
              ([name, { desk }]) => desk?.HomePanel && <desk.HomePanel key={name} />,
            )}
          </div>
          <div class="stack">
            <AddressPanel />
            <Assistants />
            <Backups />
            <SparePanel>
              <BecomeSpare />
            </SparePanel>
            <ThisLaptop />
          </div>
        </div>
      </main>
      <footer class="credits">
        <ThemeSwitch kind="quiet" />
        <p>
          Heraldo {server.version}. {common.credits}
        </p>
      </footer>
    </>
  );
}
