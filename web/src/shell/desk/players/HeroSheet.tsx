import aid from "icon:first-aid-kit";
import key from "icon:key";
import megaphone from "icon:megaphone";
import quill from "icon:quill-ink";
import hands from "icon:shaking-hands";
import phone from "icon:smartphone";
import careWords from "#messages/care/fields";
import t from "#messages/desk/heroSheet";
import seatingWords from "#messages/desk/seating";
import { list } from "../../../lib/messages/wording";
import { Button } from "../../../lib/ui/Button";
import { Sheet } from "../../../lib/ui/Sheet";
import { phoneAddress } from "../../addresses";
import { tellEntry } from "../../story/entries";
import { StandIn } from "../bots/Bots";
import { EditCare } from "../care/CareFields";
import { Announce } from "../game/Announce";
import { useLiveGame } from "../game/context";
import { EntryRows } from "../journal/Feed";
import { asLived } from "../journal/journal";
import { pageFor } from "../navigation";
import type { HeroProps } from "../ruleset";
import { LinkButton, Tag } from "../ui/Panel";
import { contactText, isSilent } from "./contact";
import { PhoneTags } from "./PlayerRow";
import { RemovePlayer } from "./RemovePlayer";
import { SignOut } from "./SignOut";
import { Lend, Recovery, Rename } from "./seating";

function RecentEntries({ hero }: HeroProps) {
  const { journal, narrator } = useLiveGame();
  const concerning = journal.entries.filter(
    (entry) => entry.hero === hero || entry.events?.some((event) => Object.values(event).includes(hero)),
  );
  const told = asLived(concerning).filter((entry) => tellEntry(entry, narrator).length > 0);
  return <EntryRows entries={told.slice(0, 5)} />;
}

/** All about one player, and all that the referee can do for them. */
export function HeroSheet({ hero }: HeroProps) {
  const liveGame = useLiveGame();
  const { game, view, desk, ruleset, nameOf, open, close } = liveGame;
  const seat = desk.seats[hero];
  return (
    <Sheet title={nameOf(hero)} onClose={close}>
      <p class="tags">
        <PhoneTags hero={hero} />
        {seat?.claimed && !isSilent(hero, liveGame) && <Tag>{contactText(seat, desk.now)}</Tag>}
      </p>
      {Boolean(seat?.members?.length) && <p>{list(seat?.members?.map(({ name }) => name) ?? [])}</p>}
      {ruleset.HeroDetails && <ruleset.HeroDetails hero={hero} />}
      <h3>{t.correct}</h3>
      <div class="button-grid">
        {ruleset.HeroCorrections && <ruleset.HeroCorrections hero={hero} />}
        <Button icon={quill} onClick={() => open(<Rename hero={hero} />)}>
          {seatingWords.rename}
        </Button>
        <Button icon={aid} onClick={() => open(<EditCare hero={hero} />)}>
          {careWords.title}
        </Button>
      </div>
      <h3>{t.phone}</h3>
      <div class="button-grid">
        {!ruleset.hasLeft(view, hero) && (
          <>
            <LinkButton href={pageFor(phoneAddress(view.game.ruleset), game, { as: hero })} icon={phone}>
              {t.actFor}
            </LinkButton>
            <Button icon={hands} onClick={() => open(<Lend hero={hero} />)}>
              {t.lend}
            </Button>
            <StandIn hero={hero} />
          </>
        )}
        <Button icon={key} onClick={() => open(<Recovery hero={hero} />)}>
          {t.recover}
        </Button>
        <Button icon={megaphone} onClick={() => open(<Announce hero={hero} />)}>
          {t.message}
        </Button>
        <SignOut hero={hero} />
      </div>
      <h3>{t.lately}</h3>
      <RecentEntries hero={hero} />
      <RemovePlayer hero={hero} />
    </Sheet>
  );
}
