import check from "icon:check-mark";
import hazard from "icon:hazard-sign";
import trumpet from "icon:trumpet-flag";
import type { ComponentType } from "preact";
import t from "#messages/desk/startStep";
import type { Seat } from "../../../generated/protocol";
import { list } from "../../../lib/messages/wording";
import { Icon } from "../../../lib/ui/Icon";
import { explain } from "../../refusals";
import { CommandButton } from "../game/command";
import { useLiveGame } from "../game/context";
import { hasNoPhones, isPerson, isPhoneless, seatsPresent } from "../players/contact";
import { faultsOf } from "../players/PlayerRow";
import type { SetupStep } from "../ruleset";
import { Panel } from "../ui/Panel";

export function Check({ ok, children }: { ok: boolean; children: string }) {
  return (
    <li class={ok ? "ready" : "unready"}>
      <Icon of={ok ? check : hazard} /> <span>{children}</span>
    </li>
  );
}

function SeatChecks() {
  const liveGame = useLiveGame();
  const present = seatsPresent(liveGame);
  const seats = present.map(([, seat]) => seat);
  const namesOf = (test: (seat: Seat) => boolean) =>
    list(present.filter(([, seat]) => test(seat)).map(([hero]) => liveGame.nameOf(hero)));
  const bots = namesOf((seat) => !isPerson(seat));
  const standIns = namesOf((seat) => isPerson(seat) && seat.bot === true);
  const { meeting_point } = liveGame.desk.details;
  const phones = seats.filter((seat) => seat.claimed);
  const ready = phones.filter((seat) => seat.check && faultsOf(seat.check).length === 0);
  const phoneless = hasNoPhones(liveGame) ? [] : seats.filter(isPhoneless);
  return (
    <>
      <Check ok={seats.length >= 2}>{t.players({ count: seats.length })}</Check>
      {phones.length > 0 && (
        <Check ok={ready.length === phones.length}>
          {t.phones({ ready: ready.length, all: phones.length })}
        </Check>
      )}
      {phoneless.length > 0 && <Check ok={false}>{t.phoneless({ count: phoneless.length })}</Check>}
      {bots && <Check ok={false}>{t.bots({ names: bots })}</Check>}
      {standIns && <Check ok={false}>{t.standIns({ names: standIns })}</Check>}
      <Check ok={meeting_point !== ""}>
        {meeting_point ? t.meeting({ place: meeting_point }) : t.noMeeting}
      </Check>
    </>
  );
}

function StartButton() {
  if (useLiveGame().view.emergency) return <p class="notice">{explain({ code: "emergency" })}</p>;
  return (
    <CommandButton kind="primary" wide icon={trumpet} command={{ do: "start" }}>
      {t.start}
    </CommandButton>
  );
}

/** `moreChecks` are a ruleset's own lines in the last look round. */
export function startStep(...moreChecks: ComponentType[]): SetupStep {
  return {
    title: () => t.step,
    icon: trumpet,
    Body: () => (
      <Panel title={t.title} icon={trumpet}>
        <ul class="rows checks">
          <SeatChecks />
          {moreChecks.map((More, index) => (
            <More key={index} />
          ))}
        </ul>
        <StartButton />
      </Panel>
    ),
  };
}
