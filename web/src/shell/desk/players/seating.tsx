import { useState } from "preact/hooks";
import careWords from "#messages/care/fields";
import t from "#messages/desk/seating";
import type { AddHero as AddHeroCommand } from "../../../generated/protocol";
import { Sheet } from "../../../lib/ui/Sheet";
import { type Care, CareFields, isWhole, tidied } from "../care/CareFields";
import { CommandDialog } from "../game/command";
import { useLiveGame } from "../game/context";
import { CorrectionDialog } from "../journal/CorrectionDialog";
import type { HeroProps } from "../ruleset";
import { Chips, SelectField, TextField } from "../ui/fields";
import { Invitation } from "../ui/Invitation";
import { seatsPresent } from "./contact";

export function AddHero() {
  const { ruleset } = useLiveGame();
  const [name, setName] = useState("");
  const [side, setSide] = useState<string>();
  const [care, setCare] = useState<Care>({ note: "", members: [] });
  const command = { do: "add_hero", name: name.trim(), side, ...tidied(care) } as AddHeroCommand;
  return (
    <CommandDialog title={t.add} kind="primary" command={command.name && isWhole(care) ? command : null}>
      <p class="muted">{t.addAbout}</p>
      <TextField label={t.name} autofocus value={name} onChange={setName} />
      {ruleset.sides && (
        <Chips
          label={t.side}
          value={side}
          onChange={setSide}
          options={[[undefined, t.either], ...ruleset.sides()]}
        />
      )}
      <details>
        <summary>{careWords.title}</summary>
        <div class="stack">
          <CareFields value={care} onChange={setCare} />
        </div>
      </details>
    </CommandDialog>
  );
}

export function Rename({ hero }: HeroProps) {
  const present = useLiveGame().view.heroes[hero]?.name ?? "";
  const [typed, setTyped] = useState(present);
  const name = typed.trim();
  return (
    <CorrectionDialog
      title={t.rename}
      command={name && name !== present ? { do: "rename", hero, name } : null}
    >
      <TextField label={t.name} autofocus value={typed} onChange={setTyped} />
    </CorrectionDialog>
  );
}

export function Lend({ hero }: HeroProps) {
  const liveGame = useLiveGame();
  const { desk, view, ruleset, nameOf } = liveGame;
  const present = desk.seats[hero]?.lent_to ?? "";
  const [to, setTo] = useState(present);
  const side = ruleset.sideOf?.(view, hero);
  const teammates = seatsPresent(liveGame)
    .filter(([other, seat]) => other !== hero && seat.claimed && ruleset.sideOf?.(view, other) === side)
    .map(([other]) => [other, nameOf(other)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <CommandDialog
      title={t.lend({ name: nameOf(hero) })}
      action={present && !to ? t.takeIt : t.lendIt}
      kind="primary"
      command={to === present ? null : { do: "lend", hero, to: to || null }}
    >
      <p class="muted">{t.lendAbout}</p>
      <SelectField label={t.to} value={to} onChange={setTo} options={[["", t.nobody], ...teammates]} />
    </CommandDialog>
  );
}

export function Recovery({ hero }: HeroProps) {
  const { desk, nameOf, close } = useLiveGame();
  const code = desk.seats[hero]?.recovery_code;
  const title = t.recover({ name: nameOf(hero) });
  return (
    <Sheet title={title} onClose={close}>
      <p>{t.recoverAbout}</p>
      {code && <Invitation label={title} path={`/#r=${code}`} code={code} />}
    </Sheet>
  );
}
