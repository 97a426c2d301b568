import t from "#messages/heroes-phone/phone";
import "./styles/index.css";
import { useEffect } from "preact/hooks";
import type { PhoneProps } from "../../../shell/phone/links";
import { usePhoneLinks } from "../../../shell/phone/links";
import { useOutbox } from "../../../shell/phone/outbox/outbox";
import { store, useStored } from "../../../shell/phone/stored";
import { Waiting } from "../../../shell/phone/Welcome";
import { WhilePlayable } from "../../../shell/phone/WhilePlayable";
import { adoptTheme } from "../theme";
import { Alarms } from "./Alarms";
import { Borrowed } from "./Borrowed";
import { HeroScreen } from "./HeroScreen";
import { outboxRules } from "./outbox-rules";
import { type Act, type OwnView, storageKey } from "./play";

/** A game of Heroes on this phone: its own hero, and any that are lent to it. */
export function Phone({ viewpoint, seat }: PhoneProps) {
  const links = usePhoneLinks<OwnView, Act>({ viewpoint, seat }, outboxRules);
  adoptTheme(links.own.view);
  const outbox = useOutbox(links, outboxRules, !seat);
  const { own, players } = links;
  // It is stored, since the camera opens each scan in a new tab.
  const chosenKey = own.view && seat ? storageKey(own.view, "chosen") : "";
  const chosen = useStored<string | null>(chosenKey, null);
  const isLent = chosen !== null && own.view?.me.borrowed.includes(chosen);
  const choose = (hero: string) => store(chosenKey, hero === own.view?.me.hero ? null : hero);

  useEffect(() => {
    if (chosen && !isLent) store(chosenKey, null);
  }, [chosen, isLent, chosenKey]);

  // Until a chosen hero's view has come there is no screen, or a scan would go to the phone's own.
  const shown = isLent ? players.find(({ id }) => id === chosen) : players[0];
  const deskLink = !seat && (
    <a class="button" href="/referee">
      {t.desk}
    </a>
  );

  return (
    <>
      {!links.dismissal && players.map(({ id, link, view }) => <Alarms key={id} link={link} view={view} />)}
      <WhilePlayable links={links} wayOut={deskLink}>
        {shown ? (
          <HeroScreen
            // A removal takes away what an open sheet shows.
            key={`${shown.id} ${shown.view.heroes[shown.id]?.status === "removed"}`}
            link={shown.link}
            view={shown.view}
            ownLink={own}
            seat={seat}
            outbox={outbox}
          >
            {players.length > 1 && <Borrowed heroes={players} shown={shown.id} onChoose={choose} />}
          </HeroScreen>
        ) : (
          <Waiting />
        )}
      </WhilePlayable>
    </>
  );
}
