import check from "icon:check-mark";
import hazard from "icon:hazard-sign";
import whistle from "icon:whistle";
import { useEffect, useState } from "preact/hooks";
import { raiseAlert } from "../../shared/alerts";
import { catalogue } from "../../shared/language";
import { explain } from "../../shared/refusals";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { CallSheet, CallStatus, RingReferee } from "./Calls";
import { LinkStatus } from "./LinkStatus";
import { type HostLink, isSending } from "./links";
import { refereeMessages } from "./messages";
import { clearToast, toast } from "./toasts";

const t = catalogue({
  en: {
    stop: "Stop the game",
    real: "This is real. Put down your weapons and walk to:",
    referee: "the referee",
    call: "I need help",
    safe: (name: string) => `${name} is safe`,
    told: (name: string) => `The referee knows that ${name} is safe.`,
  },
  es: {
    stop: "Alto al juego",
    real: "Esto va en serio. Deja las armas y camina hasta:",
    referee: "el árbitro",
    call: "Necesito ayuda",
    safe: (name) => `${name} está a salvo`,
    told: (name) => `El árbitro sabe que ${name} está a salvo.`,
  },
});

const reminderMs = 10_000;

interface Props {
  link: HostLink;
  /** This phone's own hero, and those lent to it. */
  people: { link: HostLink; name: string }[];
}

/** Fills the screen during an emergency stop, and sounds until everyone on this phone has answered the roll call. */
export function Emergency({ link: own, people }: Props) {
  const [calling, setCalling] = useState(false);
  const { view } = own;
  // The clock stands still during the stop, so whatever was said since it began bears the present time.
  const said = view ? refereeMessages(view).filter(({ at_ms }) => at_ms >= view.time_ms) : [];
  const allSafe = people.every(({ link }) => link.view?.me?.safe || isSending(link, "report_safe"));

  useEffect(clearToast, []);
  useEffect(() => {
    if (allSafe) return;
    raiseAlert("danger");
    const timer = setInterval(() => raiseAlert("danger"), reminderMs);
    return () => clearInterval(timer);
  }, [allSafe]);

  async function reportSafe(link: HostLink) {
    const outcome = await link.send({ do: "report_safe" }, { lifetimeMs: Infinity });
    if (!outcome.ok) toast("refused", explain(outcome));
  }

  return (
    <main class="emergency stack">
      <Icon of={hazard} class="emergency-sign" />
      <h1>{t.stop}</h1>
      <p role="alert">
        {t.real}
        <strong>{view?.emergency?.meeting_point || t.referee}</strong>
      </p>
      {people.map(({ link, name }) =>
        link.view?.me?.safe ? (
          <p key={link} class="line centred">
            <Icon of={check} /> {t.told(name)}
          </p>
        ) : (
          <Button
            key={link}
            kind="primary"
            wide
            pending={isSending(link, "report_safe")}
            onClick={() => reportSafe(link)}
          >
            {t.safe(name)}
          </Button>
        ),
      )}
      {said.map(({ id, text }) => (
        <p key={id} class="strip">
          {text}
        </p>
      ))}
      <Button wide icon={whistle} onClick={() => setCalling(true)}>
        {t.call}
      </Button>
      <RingReferee link={own} />
      <LinkStatus link={own} />
      <CallStatus link={own} />
      {calling && <CallSheet link={own} onClose={() => setCalling(false)} />}
    </main>
  );
}
