import chest from "icon:locked-chest";
import power from "icon:power-button";
import { useEffect } from "preact/hooks";
import t from "#messages/desk/stopServer";
import { asHttpError } from "../../../lib/http";
import { Icon } from "../../../lib/ui/Icon";
import { Confirm } from "../../../lib/ui/Sheet";
import { LanguageSwitch } from "../../../lib/ui/Switches";
import { api } from "../api";
import { useServer } from "../server";
import { useTask } from "../task";
import { Problem } from "../ui/Panel";

export function StopServer({ onClose }: { onClose(): void }) {
  const server = useServer();
  const { run, pending, problem } = useTask();
  return (
    <Confirm
      title={t.title}
      action={t.stop}
      icon={power}
      pending={pending}
      onClose={onClose}
      onConfirm={() => run(() => api("POST /api/server/stop").then(server.onStopped))}
    >
      <p>{server.spare_of ? t.keepsCopy : t.effect}</p>
      <p class="notice">{server.spare_of ? t.noSpare : t.cutOff}</p>
      <Problem text={server.healthy ? "" : t.failing} />
      <Problem text={problem} />
    </Confirm>
  );
}

/** Longer than a server takes over its farewells. */
const listenMs = 2000;

/** The whole page, in place of the alarms that a missing server would raise, until it is back. */
export function Stopped({ saved, onBack }: { saved: boolean; onBack(): void }) {
  useEffect(() => {
    const onError = (error: unknown) => asHttpError(error).status !== 0 && onBack();
    const timer = setInterval(() => api("GET /api/server").then(onBack, onError), listenMs);
    return () => clearInterval(timer);
  }, [onBack]);
  return (
    <main class="gate stopped">
      <Icon of={chest} />
      <h1>{saved ? t.savedAndStopped : t.stopped}</h1>
      <p role="status">{saved ? t.safe : t.lastSaved}</p>
      <p class="panel">{t.startAgain}</p>
      <LanguageSwitch kind="quiet" />
    </main>
  );
}
