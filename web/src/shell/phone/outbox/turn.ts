// Tabs share the outbox, and plain HTTP has no locks. So one tab at a time has the turn to send: the last to claim it.

import { randomId } from "../../../lib/http";
import { recall, remember } from "../../../lib/storage";

const key = "sendingTab";
const thisTab = randomId();

export const hasTurn = () => recall(key, "") === thisTab;
export const claimTurn = () => remember(key, thisTab);

/** How long a tab leaves an act to the one that has the turn. */
export const patienceMs = 500;
/** How long a claim takes to reach the other tabs, with plenty to spare. */
export const claimMs = 200;
