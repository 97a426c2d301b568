import contact from "#messages/desk/contact";
import t from "#messages/desk/marshals";
import type { DeskMarshal, Post } from "../../../generated/protocol";
import { type LiveGame, useLiveGame } from "../game/context";
import { agoText } from "../players/contact";
import { SelectField } from "../ui/fields";
import { Tag } from "../ui/Panel";

/** A station on the screen speaks every second, or every few if its signal is too weak for a socket. */
const lostMs = 10_000;

export function postName(post: Post, { ruleset, view }: Pick<LiveGame, "ruleset" | "view">): string {
  return post ? (ruleset.placeName?.(post, view) ?? post) : t.roaming;
}

/** The first post that needs a marshal and has none. Once there is none, the next marshal roams. */
export function vacantPost({ view, desk, ruleset }: LiveGame): Post {
  const isVacant = (post: string) => !desk.marshals?.some((each) => each.here && each.post === post);
  return ruleset.posts?.(view).needed.find(isVacant) ?? null;
}

export function PostField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Post;
  onChange(post: Post): void;
}) {
  const { view, ruleset } = useLiveGame();
  const { needed = [], others = [] } = ruleset.posts?.(view) ?? {};
  const posts = [...needed, null, ...others];
  const options = posts.map((post) => [post ?? "", postName(post, { ruleset, view })] as const);
  // The field may have shrunk since the marshal was placed.
  if (value && !posts.includes(value))
    options.push([value, t.gone({ post: postName(value, { ruleset, view }) })]);
  return (
    <SelectField
      label={label}
      value={value ?? ""}
      options={options}
      onChange={(post) => onChange(post || null)}
    />
  );
}

export function ContactTag({ marshal: { here, last_contact } }: { marshal: DeskMarshal }) {
  const { now } = useLiveGame().desk;
  if (!here) return <Tag>{t.elsewhere}</Tag>;
  if (last_contact === null) return <Tag>{t.unheard}</Tag>;
  if (now - last_contact < lostMs) return <Tag tone="good">{t.inTouch}</Tag>;
  return <Tag tone="warning">{contact.heard({ ago: agoText(now - last_contact) })}</Tag>;
}
