// @ts-check
// Fails on a message that is missing, unused, not valid ICU, has other arguments than the English one, is
// shown without its arguments, or spells a name that a theme can change.
import { themeFaults } from "./book-words.mjs";
import { argumentsOf, flatten, parseMessage, readLocales } from "./locales.mjs";
import { uncalledMessages } from "./uncalled.mjs";
import { pagesProgram, usedPaths } from "./unused.mjs";

/** @param {string} message */
function namesIn(message) {
  return [...argumentsOf(parseMessage(message)).keys()].sort().join(", ");
}

/**
 * @param {string | undefined} message
 * @param {string | undefined} source
 */
function faultOf(message, source) {
  if (message === undefined) return "is missing";
  if (source === undefined) return "has no English message";
  try {
    const [has, needs] = [namesIn(message), namesIn(source)];
    return has === needs ? undefined : `has the arguments {${has}}, where English has {${needs}}`;
  } catch (error) {
    return `is not valid ICU: ${error}`;
  }
}

const locales = readLocales();
const english = flatten(locales.en);
const faults = [];

for (const [code, tree] of Object.entries(locales)) {
  const messages = flatten(tree);
  for (const path of new Set([...english.keys(), ...messages.keys()])) {
    const fault = faultOf(messages.get(path), english.get(path));
    if (fault) faults.push(`locales/${code}/${path} ${fault}`);
  }
}

// Only valid messages can be searched.
for (const [code, tree] of faults.length > 0 ? [] : Object.entries(locales)) {
  for (const fault of themeFaults(flatten(tree))) faults.push(`locales/${code}/${fault}`);
}

// The server's tests check `server`, and the build reads the others.
const readElsewhere = ["server", "language/ownName", "language/needsJavaScript", "language/settings"];
const program = pagesProgram();
const used = [...usedPaths(program), ...readElsewhere].map((path) => `${path}/`);
for (const path of english.keys()) {
  const isUsed = used.some((each) => `${path}/`.startsWith(each) || each.startsWith(`${path}/`));
  if (!isUsed) faults.push(`locales/en/${path} is not used`);
}

for (const place of uncalledMessages(program)) faults.push(`${place} shows a message without its arguments`);

for (const fault of faults) console.error(`web/${fault}`);
process.exitCode = faults.length > 0 ? 1 : 0;
