// After a take-over: what may be missing, and how the phones get here.

import phone from "icon:smartphone";
import t from "#messages/desk-spare/takenOver";
import type { TakeOver } from "../../../generated/protocol";
import { language } from "../../../lib/messages/messages";
import { Button } from "../../../lib/ui/Button";
import { useLiveGame } from "../game/context";
import { seatsPresent } from "../players/contact";
import { HeroSheet } from "../players/HeroSheet";
import { useServer } from "../server";
import { Invitation } from "../ui/Invitation";
import { Panel } from "../ui/Panel";

export function WhatMayBeMissing({ copy }: { copy: TakeOver }) {
  const time = new Date(copy.copy_made).toLocaleTimeString(language());
  return (
    <>
      <p>
        <strong>{t.title}</strong> {copy.complete ? t.complete : t.missing({ time })}
      </p>
      {!copy.complete && (
        <ul>
          <li>{t.phonesResend}</li>
          <li>{t.enterAgain}</li>
        </ul>
      )}
    </>
  );
}

export function PhonesArriving() {
  const liveGame = useLiveGame();
  const { desk, view, nameOf, open } = liveGame;
  const { setback, url } = useServer();
  if (!setback?.taken_over || view.phase === "ended") return null;

  const phones = seatsPresent(liveGame).filter(([, seat]) => seat.claimed && !seat.bot && !seat.lent_to);
  const here = phones.filter(([, seat]) => seat.online || seat.last_contact !== null).map(([hero]) => hero);
  const away = phones.map(([hero]) => hero).filter((hero) => !here.includes(hero));
  const printed = desk.details.printed_url;
  return (
    <Panel title={t.arrived({ here: here.length, all: phones.length })} icon={phone}>
      {away.length > 0 && (
        <div class="buttons awaited">
          {t.awaited}
          {away.map((hero) => (
            <Button key={hero} onClick={() => open(<HeroSheet hero={hero} />)}>
              {nameOf(hero)}
            </Button>
          ))}
        </div>
      )}
      <details open={view.phase !== "running"}>
        <summary>{t.how}</summary>
        <div class="columns">
          <ol class="spare-steps">
            <li>{t.byThemselves}</li>
            <li>{t.scan}</li>
            {printed !== url && <li>{printed ? t.printedAddress({ url: printed }) : t.sameAddress}</li>}
          </ol>
          <Invitation label={t.qr} path="/#back" />
        </div>
      </details>
    </Panel>
  );
}
