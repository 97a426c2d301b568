// A trivial game on boardgame.io: a command changes two fields of its sender's hero. Everyone may move at any time.

import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";

const command = {
  move: ({ G, playerID }, given) => {
    G.heroes[playerID].commands += 1;
    G.heroes[playerID].last = given.do;
  },
  client: false,
  ignoreStaleStateID: true,
};

const side = {
  name: "side",
  setup: ({ ctx }) => ({ heroes: Array.from({ length: ctx.numPlayers }, () => ({ commands: 0, last: "" })) }),
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: { command },
  disableUndo: true,
};

const server = boardgame.Server({ games: [side], origins: [] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`Listening on 127.0.0.1:${appServer.address().port}`);
