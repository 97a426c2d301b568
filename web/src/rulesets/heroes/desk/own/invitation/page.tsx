import type { HeroesView } from "../../../../../generated/protocol";
import { language } from "../../../../../lib/messages/messages";
import { markup, stylesWithFonts } from "../../../../../lib/standalone";
import { sideFill } from "../../../theme";
import { Cover, type InvitationContents } from "./Cover";
import { Lore } from "./Lore";

export type InvitationProps = InvitationContents & Pick<HeroesView, "skills">;

/** The build makes it from `page.css`. */
export const stylesAddress = "/assets/invitation.css";

/** Whatever the file holds, it can run nothing and reach nothing. */
const policy = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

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
  const page = `<!doctype html>
<html lang="${language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
${markup(<title>{props.name}</title>)}
<style>${styles}</style>
</head>
<body>
<main>${markup(<InvitationPage {...props} />)}</main>
</body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
