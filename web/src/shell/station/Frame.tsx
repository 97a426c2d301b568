import menuIcon from "icon:cog";
import siren from "icon:siren";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import common from "#messages/common/controls";
import phaseNames from "#messages/desk/phases";
import emergencyWords from "#messages/phone/emergency";
import linkWords from "#messages/phone/linkStatus";
import settings from "#messages/phone/settings";
import t from "#messages/station/frame";
import stopWords from "#messages/station/stop";
import { raiseAlert } from "../../lib/alerts";
import { Button } from "../../lib/ui/Button";
import { Elapsed } from "../../lib/ui/Countdown";
import { Confirm, crossIcon, Sheet } from "../../lib/ui/Sheet";
import { LanguageSwitch, ThemeSwitch } from "../../lib/ui/Switches";
import { RingReferee } from "../phone/Calls";
import { RefereeMessage } from "../phone/RefereeMessage";
import { Preference } from "../phone/Settings";
import { applyStayAwake, canStayAwake } from "../phone/secure";
import { store, useStored } from "../phone/stored";
import { UpdateOffer } from "../phone/UpdateOffer";
import { Roll } from "./Roll";
import { Stopped } from "./Stopped";
import { keepUrgent, useUrgent, useUrgentDelivery } from "./urgent";
import { type MarshalLink, type MarshalView, stationKey } from "./view";

interface Props {
  link: MarshalLink;
  view: MarshalView;
  /** The post in words, and its emblem. */
  place: string;
  emblem: ComponentChildren;
  side?: string;
  children: ComponentChildren;
}

/** Says so until it is put away, when the referee has given this marshal another post. */
function Moved({ view, place }: Pick<Props, "view" | "place">) {
  const key = stationKey("post");
  const post = view.marshal.post ?? "";
  const known = useStored<string | null>(key, null);
  const moved = known !== null && known !== post;
  useLayoutEffect(() => {
    if (known === null) store(key, post);
    if (moved) raiseAlert("notice");
  }, [key, known, post, moved]);
  if (!moved) return null;
  return (
    <p class="strip referee-word" role="status">
      {t.moved({ place })}
      <Button kind="quiet" icon={crossIcon} aria-label={common.close} onClick={() => store(key, post)} />
    </p>
  );
}

function Standing({ link, view }: Pick<Props, "link" | "view">) {
  if (link.status === "cut")
    return <b role="alert">{link.serverStopped ? t.serverStopped : linkWords.cut}</b>;
  if (view.phase !== "running") return <b>{phaseNames[view.phase]}</b>;
  return (
    <>
      <Elapsed clock={link.clock} /> {view.marshal.name}
    </>
  );
}

/** What every station has around its queue: the post, the stop, the roll call and the referee's words. */
export function Frame({ link, view, place, emblem, side, children }: Props) {
  const [sheet, setSheet] = useState<"stop" | "menu" | "roll" | null>(null);
  const close = () => setSheet(null);
  useUrgentDelivery(link, view);
  const stopping = useUrgent(view).some(({ command }) => command.do === "stop_all");
  const stopped = stopping || view.emergency !== null;
  useLayoutEffect(close, [stopped]);
  if (stopped) return <Stopped link={link} view={view} />;

  return (
    <div class="station" data-side={side ?? "none"}>
      <header class="station-bar">
        {emblem}
        <div>
          <h1>{place}</h1>
          <p>
            <Standing link={link} view={view} />
          </p>
        </div>
        <Button kind="quiet" icon={menuIcon} aria-label={t.menu} onClick={() => setSheet("menu")} />
        <Button kind="danger" icon={siren} onClick={() => setSheet("stop")}>
          {stopWords.button}
        </Button>
      </header>
      <main>
        <div class="station-notices">
          <RefereeMessage view={view} />
          <Moved view={view} place={place} />
          {link.status === "live" && <UpdateOffer key={link.connections} busy={link.pending.length > 0} />}
        </div>
        {children}
      </main>
      {sheet === "stop" && (
        <Confirm
          title={stopWords.title}
          action={emergencyWords.stop}
          icon={siren}
          onConfirm={() => keepUrgent(view, { do: "stop_all" })}
          onClose={close}
        >
          <p>{stopWords.help}</p>
        </Confirm>
      )}
      {sheet === "roll" && (
        <Sheet title={t.roll} onClose={close}>
          <Roll view={view} />
        </Sheet>
      )}
      {sheet === "menu" && (
        <Sheet title={view.game.name} onClose={close}>
          <Button onClick={() => setSheet("roll")}>{t.roll}</Button>
          <RingReferee link={link} />
          <div class="pair">
            <LanguageSwitch />
            <ThemeSwitch />
          </div>
          <Preference name="muted" label={settings.muted} />
          {canStayAwake && <Preference name="awake" label={settings.awake} onChange={applyStayAwake} />}
          <small class="muted">{common.credits}</small>
        </Sheet>
      )}
    </div>
  );
}
