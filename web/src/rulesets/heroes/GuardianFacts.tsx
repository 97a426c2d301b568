import t from "#messages/guardians/facts";
import battleWords from "#messages/heroes/battle";
import nouns from "#messages/heroes/nouns";
import type { GuardianView } from "../../generated/protocol";
import { list } from "../../lib/messages/wording";
import { type Clock, Countdown } from "../../lib/ui/Countdown";
import { goodsText } from "./battle-outcome";
import { signed } from "./names";

function prizeText({ prize }: GuardianView): string {
  return list(
    [t.aLevel, goodsText(prize?.resources ?? 0, 0), goodsText(0, prize?.artifacts ?? 0)].filter(Boolean),
  );
}

/** What its sign says. */
export function GuardianFacts({ guardian }: { guardian: GuardianView }) {
  const regiments = guardian.army.flatMap((units, index) =>
    units > 0 ? `${units} × ${battleWords.tier({ tier: index + 1 })}`.replace(/ /g, "\u00a0") : [],
  );
  return (
    <div>
      <p>
        <b>{nouns.army}:</b> {regiments.join(", ") || "–"}
      </p>
      <p>
        <b>{battleWords.bonus}:</b> {signed(guardian.bonus)}
      </p>
      <p>
        <b>{t.prize}:</b> {prizeText(guardian)}
      </p>
    </div>
  );
}

export function GuardianState({
  guardian: { status, back },
  clock,
}: {
  guardian: GuardianView;
  clock: Clock;
}) {
  if (!back) return <>{status === "active" ? t.ready : t.gone}</>;
  return (
    <>
      {t.backIn} <Countdown clock={clock} untilMs={back.until_ms} />
    </>
  );
}
