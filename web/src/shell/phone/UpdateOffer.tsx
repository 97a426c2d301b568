import { useEffect, useState } from "preact/hooks";
import t from "#messages/phone/updateOffer";
import { asHttpError } from "../../lib/http";
import { language } from "../../lib/messages/messages";
import { Button } from "../../lib/ui/Button";
import { Problem, useAttempt } from "./form";
import { keepPage } from "./kept-page";

const retryMs = 5000;
const checkMs = 300_000;
// These outlast the offer, which comes and goes with the link.
let putOff = false;
let lastAnswer = false;

/** Asks when it is first shown, as it is whenever the link comes alive: an upgraded server has been away. */
function useOutdated(): boolean {
  const [outdated, setOutdated] = useState(lastAnswer);
  useEffect(() => {
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      const answer = await keepPage().catch(() => null);
      lastAnswer = answer ?? lastAnswer;
      setOutdated(lastAnswer);
      setTimeout(ask, answer === null ? retryMs : checkMs);
    }
    void ask();
    return () => {
      wanted = false;
    };
  }, [language()]);
  return outdated;
}

interface Props {
  /** A command is on its way, and must not be interrupted. */
  busy: boolean;
  hidden?: boolean;
}

/** Keeps the page cached, and offers a newer one. */
export function UpdateOffer({ busy, hidden }: Props) {
  const outdated = useOutdated();
  const [later, setLater] = useState(putOff);
  const updating = useAttempt();
  if (!outdated || later || hidden) return null;

  async function update() {
    // A reload with no server would leave only the browser's error page.
    await keepPage().catch((error) => Promise.reject(asHttpError(error)));
    location.reload();
  }

  function postpone() {
    putOff = true;
    setLater(true);
  }

  return (
    <section class="card stack" aria-label={t.title}>
      <p>
        <b>{t.title}</b> {t.help}
      </p>
      <Problem problem={updating.problem} />
      <div class="pair">
        <Button onClick={postpone}>{t.later}</Button>
        <Button
          kind="primary"
          disabled={busy}
          pending={updating.busy}
          onClick={() => updating.attempt(update)}
        >
          {t.update}
        </Button>
      </div>
    </section>
  );
}
