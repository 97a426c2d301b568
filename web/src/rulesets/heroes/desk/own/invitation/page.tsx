import type { HeroesView } from "../../../../../generated/protocol";
import { markup, standalonePage, stylesWithFonts } from "../../../../../lib/standalone";
import { sideFill } from "../../../theme";
import { Cover, type InvitationContents } from "./Cover";
import { Lore } from "./Lore";

export type InvitationProps = InvitationContents & Pick<HeroesView, "skills">;

/** The build makes it from `page.css`. */
export const stylesAddress = "/assets/invitation.css";

export function InvitationPage(props: InvitationProps) {
  return (
    <article class="invitation" style={{ "--good-fill": sideFill("good"), "--evil-fill": sideFill("evil") }}>
      <Cover {...props} />
      <Lore {...props} />
    </article>
  );
}

export async function invitationFile(props: InvitationProps): Promise<Blob> {
  const styles = await stylesWithFonts(stylesAddress);
  const body = markup(
    <main>
      <InvitationPage {...props} />
    </main>,
  );
  return standalonePage({ title: props.name, styles, body });
}
