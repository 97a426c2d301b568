import guideWords from "#messages/camp/guides";
import challengeWords from "#messages/guardians/challenge";
import t from "#messages/guardians/print";
import signWords from "#messages/print/signs";
import type { GuardianView } from "../../../../generated/protocol";
import { language } from "../../../../lib/messages/messages";
import { Icon } from "../../../../lib/ui/Icon";
import { OrBlank } from "../../../../shell/desk/paper/forms";
import { Heading, Paper } from "../../../../shell/desk/paper/Paper";
import { absenceText } from "../../desk/guardians/words";
import { GuardianFacts } from "../../GuardianFacts";
import { guardianId, guardiansIn } from "../../guardians";
import { guardianIcon } from "../../icons";
import { useFittedText } from "../fitted-text";
import { guideValues } from "../guide-words";
import { type Kit, type KitPart, withPhones } from "../kit";
import { MeetingLine, WifiLine } from "./GuideLines";

interface Props {
  kit: Kit;
  guardian: GuardianView;
}

function Sign({ kit, guardian }: Props) {
  const name = useFittedText(guardian.name, 54);
  return (
    <Paper kit={kit} title={guardian.name} class="guardian-sign framed">
      <Icon of={guardianIcon} />
      <div class="guardian-name" ref={name}>
        <h2>{guardian.name}</h2>
      </div>
      <GuardianFacts guardian={guardian} />
      <div>
        <p>{withPhones(kit) ? t.byPhone({ challenge: challengeWords.challenge }) : t.byMarshal}</p>
        <p>
          {t.stakes} {absenceText(guardian)}
        </p>
      </div>
      <p class="fine">{signWords.passerBy}</p>
    </Paper>
  );
}

function Guide({ kit, guardian }: Props) {
  const { rules } = kit.view;
  const { details, marshals } = kit.desk;
  const marshal = marshals?.find(({ here, post }) => here && post === guardianId(guardian));
  const values = guideValues(rules);
  const text = useFittedText(JSON.stringify([guardian, rules, details, language()]), 13);
  return (
    <Paper kit={kit} title={guideWords.title} class="guide">
      <Heading icon={guardianIcon}>
        {guardian.name}
        <small>
          {guideWords.marshal}: <OrBlank text={marshal?.name ?? ""} />
        </small>
      </Heading>
      <div class="guide-text" ref={text}>
        <p>
          <b>{t.role}</b>
        </p>
        <GuardianFacts guardian={guardian} />
        <h3>{guideWords.before}</h3>
        <p>
          {guideWords.carry} {t.bring}
        </p>
        <WifiLine details={details} />
        <h3>{t.whenChallenged}</h3>
        <p>{t.tap({ challenge: challengeWords.challenge })}</p>
        <p>
          {t.ifBeaten} {absenceText(guardian)}
        </p>
        <p>{t.ifWon}</p>
        <h3>{guideWords.mistake}</h3>
        <p>{guideWords.takeBack(values)}</p>
        <h3>{guideWords.noSignal}</h3>
        <p>{t.noSignal}</p>
        <div class="guide-emergency">
          <h3>{guideWords.emergency}</h3>
          <p>{guideWords.stop(values)}</p>
          <MeetingLine details={details} />
        </div>
      </div>
    </Paper>
  );
}

function Sheets({ kit }: { kit: Kit }) {
  return (
    <>
      {guardiansIn(kit.view).flatMap((each) => [
        <Sign key={`sign ${each.guardian}`} kit={kit} guardian={each} />,
        <Guide key={`guide ${each.guardian}`} kit={kit} guardian={each} />,
      ])}
    </>
  );
}

export const guardianSheets: KitPart = {
  id: "guardians",
  title: () => challengeWords.title,
  note: () => t.note,
  Sheets,
  exists: (kit) => guardiansIn(kit.view).length > 0,
};
