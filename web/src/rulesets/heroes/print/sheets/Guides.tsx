import compass from "icon:compass";
import siren from "icon:siren";
import t from "#messages/camp/guides";
import postWords from "#messages/station/post";
import { language, say } from "../../../../lib/messages/messages";
import { durationText } from "../../../../lib/time";
import { Icon } from "../../../../lib/ui/Icon";
import { OrBlank } from "../../../../shell/desk/paper/forms";
import { Heading, Paper } from "../../../../shell/desk/paper/Paper";
import { guardianId, guardiansIn, isGuardian } from "../../guardians";
import { icons } from "../../icons";
import { cityIds, propName } from "../../names";
import { useFittedText } from "../fitted-text";
import { errandsAt, guideValues, type PostKind } from "../guide-words";
import type { Kit, KitPart } from "../kit";
import { MeetingLine, WifiLine } from "./GuideLines";

interface Posting {
  kind: PostKind;
  place: string;
  /** Empty until somebody has the post. */
  marshal: string;
}

const postIcons = { city: icons.city, mine: icons.mine, roaming: compass };
const columns = ["need", "taps", "after"] as const;

const servingIn = ({ desk }: Kit) => desk.marshals?.filter(({ here }) => here) ?? [];

function postingAt({ view }: Kit, post: string | null, marshal = ""): Posting {
  // Whoever was placed at a mine or a guardian that this game lacks roams.
  if (
    !post ||
    isGuardian(post) ||
    (post.startsWith("mine:") && Number(post.split(":")[1]) > view.props.mines)
  ) {
    return { kind: "roaming", place: postWords.roaming, marshal };
  }
  return { kind: post.startsWith("city:") ? "city" : "mine", place: propName(post), marshal };
}

/** A page for each marshal, and one with no name for each post that the game needs and nobody has yet. */
function postingsOf(kit: Kit): Posting[] {
  // Whoever plays a guardian has a guide beside its sign.
  const lairs: (string | null)[] = guardiansIn(kit.view).map(guardianId);
  const serving = servingIn(kit).filter(({ post }) => !lairs.includes(post));
  const taken = serving.map(({ post, name }) => postingAt(kit, post, name));
  const needed = [...cityIds.map((city) => `city:${city}`), null].map((post) => postingAt(kit, post));
  const vacant = needed.filter(({ place }) => !taken.some((each) => each.place === place));
  if (!kit.view.rules.loose_resources && !taken.some(({ kind }) => kind === "mine")) {
    vacant.push({ kind: "mine", place: t.anyMine, marshal: "" });
  }
  return [...taken, ...vacant];
}

function Guide({ kit, kind, place, marshal }: Posting & { kit: Kit }) {
  const { rules, props } = kit.view;
  const { details } = kit.desk;
  const values = { ...guideValues(rules), balls: props.mine_stock };
  const text = useFittedText(JSON.stringify([kind, marshal, rules, details, language()]), 12);
  return (
    <Paper kit={kit} title={t.title} class="guide">
      <Heading icon={postIcons[kind]}>
        {place}
        <small>
          {t.marshal}: <OrBlank text={marshal} />
        </small>
      </Heading>
      <div class="guide-text" ref={text}>
        <p>
          {t.game} {rules.time_limit > 0 && t.limit({ time: durationText(rules.time_limit) })}{" "}
          <b>
            {say(t.post[kind], values)} {rules.loose_resources && say(t.balls[kind], values)}
          </b>
        </p>
        <h3>{t.before}</h3>
        <p>{t.carry}</p>
        <WifiLine details={details} />
        <h3>{t.serve}</h3>
        <table class="ruled">
          <tbody>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {t.columns[column]}
                </th>
              ))}
            </tr>
            {errandsAt(kind, rules).map((errand) => (
              <tr key={errand}>
                <th scope="row">{t.errands[errand].need}</th>
                <td>{say(t.errands[errand].taps, values)}</td>
                <td>{say(t.errands[errand].after, values)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <h3>{t.mistake}</h3>
        <p>{t.takeBack(values)}</p>
        <h3>{t.noSignal}</h3>
        <p>{t.outbox}</p>
        <div class="guide-emergency">
          <h3>
            <Icon of={siren} /> {t.emergency}
          </h3>
          <p>{t.stop(values)}</p>
          <MeetingLine details={details} />
        </div>
      </div>
    </Paper>
  );
}

function Guides({ kit }: { kit: Kit }) {
  return (
    <>
      {postingsOf(kit).map((posting, page) => (
        <Guide key={page} kit={kit} {...posting} />
      ))}
    </>
  );
}

export const guides: KitPart = {
  id: "guides",
  title: () => t.title,
  note: () => t.note,
  Sheets: Guides,
  usual: (kit) => kit.view.rules.no_phones || servingIn(kit).length > 0,
};
