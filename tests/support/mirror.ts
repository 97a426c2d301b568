import type { Patch, ServerMessage, View } from "../../web/src/generated/protocol";
import { checkSchema } from "./schemas";

type Tree = Record<string, unknown>;

function patched(view: View, patch: Patch): View {
  const next = { ...view, time_ms: patch.time_ms };
  for (const change of patch.changes) {
    let parent: Tree = next;
    for (const key of change.path.slice(0, -1)) {
      const copy = { ...(parent[key] as Tree) };
      parent[key] = copy;
      parent = copy;
    }
    const last = change.path.at(-1) ?? "";
    if ("value" in change) parent[last] = change.value;
    else delete parent[last];
  }
  return next;
}

/** Follows one socket's frames, checking each of them and the view that they add up to. */
export class Mirror {
  view?: View;

  hear(frame: string): ServerMessage {
    const message: ServerMessage = JSON.parse(frame);
    checkSchema("ServerMessage", message);
    if (message.type === "view") this.view = message.view;
    if (message.type === "patch") {
      if (!this.view) throw new Error("A patch came before the first view");
      this.view = patched(this.view, message);
      checkSchema("View", this.view);
    }
    return message;
  }
}
