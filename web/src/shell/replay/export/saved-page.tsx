import type { Replay } from "../../../generated/protocol";
import { transfer } from "../../../lib/http";
import { languages, languagesId, messagesOf } from "../../../lib/messages/languages";
import { language } from "../../../lib/messages/messages";
import { markup, stylesWithFonts } from "../../../lib/standalone";
import type { ReplayRuleset } from "../ruleset";
import { savedReplayId } from "../source";
import { PlainPage } from "./PlainPage";

/** Whatever the file holds, it can reach nothing outside itself. */
const policy =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:";

function languagesWithMessages() {
  return Promise.all(languages().map(async (each) => ({ ...each, messages: await messagesOf(each) })));
}

/** With no `<` left in it, no name can end the element that holds it. */
function dataElement(id: string, data: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

/** This very page, with its script, its styles, its languages and one replay inside it. */
export async function savedPage(replay: Replay, ruleset: ReplayRuleset): Promise<Blob> {
  const [script, styles, spoken] = await Promise.all([
    transfer("/assets/replay.js").then((reply) => reply.text()),
    stylesWithFonts("/assets/replay.css"),
    languagesWithMessages(),
  ]);
  const page = `<!doctype html>
<html lang="${language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="Content-Security-Policy" content="${policy}">
${markup(<title>{replay.summary.name}</title>)}
<style>${styles}</style>
</head>
<body>
${markup(<PlainPage replay={replay} ruleset={ruleset} />)}
<div id="app"></div>
${dataElement(languagesId, spoken)}
${dataElement(savedReplayId, replay)}
<script>${script}</script>
</body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
