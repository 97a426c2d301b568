import "./styles/index.css";
import { useEffect, useState } from "preact/hooks";
import { heroName } from "../../shared/heroes/names";
import type { Viewpoint } from "../../shared/http";
import { catalogue } from "../../shared/language";
import { useLink } from "../../shared/link/hooks";
import { explain } from "../../shared/refusals";
import { Emergency } from "../shell/Emergency";
import { Gate, Waiting } from "../shell/Gate";
import { useBorrowedLinks } from "../shell/links";
import { Alarms } from "./Alarms";
import { Borrowed } from "./Borrowed";
import { HeroScreen } from "./HeroScreen";
import type { HeroLink, OwnView, Seat } from "./play";

const t = catalogue({
  en: { desk: "Back to the referee's desk" },
  es: { desk: "Volver a la mesa del árbitro" },
});

type Command = Parameters<HeroLink["send"]>[0];

/** A game of Heroes on this phone: its own hero, and any that are lent to it. */
export function Heroes({ viewpoint, seat }: { viewpoint: Viewpoint; seat?: Seat }) {
  const own = useLink<OwnView, Command>(viewpoint);
  const borrowed = useBorrowedLinks<OwnView, Command>(viewpoint.game, (seat && own.view?.me.borrowed) ?? []);
  const [chosen, choose] = useState<string>();
  const { dismissal } = own;
  const refresh = seat?.refresh;

  // The game was started afresh or deleted, or another tab has changed the cookie: the server says what now.
  useEffect(() => {
    if (dismissal) void refresh?.();
  }, [dismissal, refresh]);

  if (dismissal) {
    return (
      <Gate>
        <p class="problem centred">{explain({ code: dismissal })}</p>
        {!seat && (
          <a class="button" href="/referee">
            {t.desk}
          </a>
        )}
      </Gate>
    );
  }
  if (!own.view) return <Waiting />;

  const heroes = [own, ...borrowed].flatMap((link) => {
    const { view } = link;
    return view ? [{ link, view, id: view.me.hero, name: heroName(view.heroes, view.me.hero) }] : [];
  });
  const shown = heroes.find(({ id }) => id === chosen) ?? { link: own, view: own.view, id: own.view.me.hero };

  return (
    <>
      {heroes.map(({ id, link, view }) => (
        <Alarms key={id} link={link} view={view} />
      ))}
      {own.view.emergency ? (
        <Emergency link={own} people={heroes} />
      ) : (
        <HeroScreen key={shown.id} link={shown.link} view={shown.view} ownLink={own} seat={seat}>
          {heroes.length > 1 && <Borrowed heroes={heroes} shown={shown.id} onChoose={choose} />}
        </HeroScreen>
      )}
    </>
  );
}
