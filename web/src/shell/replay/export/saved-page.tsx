import type { Replay } from "../../../generated/protocol";
import { transfer } from "../../../lib/http";
import { languages, languagesId, messagesOf } from "../../../lib/messages/languages";
import { markup, standalonePage, stylesWithFonts } from "../../../lib/standalone";
import type { ReplayRuleset } from "../ruleset";
import { savedReplayId } from "../source";
import { PlainPage } from "./PlainPage";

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
  const body = [
    markup(<PlainPage replay={replay} ruleset={ruleset} />),
    '<div id="app"></div>',
    dataElement(languagesId, spoken),
    dataElement(savedReplayId, replay),
    `<script>${script}</script>`,
  ].join("\n");
  return standalonePage({ title: replay.summary.name, styles, body, runsScripts: true });
}
