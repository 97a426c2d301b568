import verbs from "#messages/quest-desk/verbs";
import t from "#messages/quest-phone/phone";
import "./quest.css";
import { lookUp } from "../../../lib/messages/messages";
import type { PhoneProps } from "../../../shell/phone/links";
import { usePhoneLinks } from "../../../shell/phone/links";
import { NextGame } from "../../../shell/phone/OtherGames";
import { Welcome } from "../../../shell/phone/Welcome";
import { WhilePlayable } from "../../../shell/phone/WhilePlayable";
import { questRefusalText } from "../refusals";
import { GameScreen } from "./GameScreen";
import type { SeatCommand, SeatView } from "./play";
import { DeskLink, Seats, useHasDesk, useShown } from "./Seats";

const words = {
  describe: (command: SeatCommand) => lookUp(verbs, command.do) ?? command.do,
  explain: questRefusalText,
};

/** A phone that has borrowed other players' seats turns to whichever of them is asked. */
export function Phone({ viewpoint, seat }: PhoneProps) {
  const links = usePhoneLinks<SeatView, SeatCommand>({ viewpoint, seat }, words);
  const { own } = links;
  const players = links.players.filter(({ id, view }) => view.heroes[id]?.colour !== null);
  const { shown, choose } = useShown(players);
  const hasDesk = useHasDesk();
  const deskLink = hasDesk && <DeskLink game={viewpoint.game} />;

  return (
    <>
      {deskLink && own.view?.emergency && !links.dismissal && <nav class="seats">{deskLink}</nav>}
      <WhilePlayable links={links} wayOut={deskLink}>
        {shown && players.some(({ link }) => link === own) ? (
          <GameScreen link={shown.link} view={shown.view} ownLink={own} seat={seat}>
            <Seats players={players} shown={shown} hasDesk={hasDesk} onChoose={choose} />
          </GameScreen>
        ) : (
          <Welcome>
            <p class="problem centred">{t.removed}</p>
            {seat && <NextGame />}
            {deskLink}
          </Welcome>
        )}
      </WhilePlayable>
    </>
  );
}
