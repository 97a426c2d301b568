import { once } from "node:events";
import { join } from "node:path";
import { io } from "socket.io-client";
import { fillRooms } from "../phone.mjs";
import { root, Server } from "../server.mjs";

/** It speaks boardgame.io's own messages, without the client library, whose work would count as latency. */
export async function startBoardgame(rooms, size) {
  const script = join(root, "tests/bench/peers/boardgame.mjs");
  const server = await Server.start(process.execPath, [script], { NODE_ENV: "production" });
  const phones = await fillRooms(rooms, size, async ({ room, seat, phone, watchedSeat, watched }) => {
    const [match, player] = [`match-${room}`, String(seat)];
    const options = { transports: ["websocket"], forceNew: true, reconnection: false };
    const socket = io(`ws://${server.address}/side`, options);
    socket.emit("sync", match, player, undefined, size);
    await once(socket, "sync");
    let stateId = 0;
    // It has no ack: the sender's own update stands for one.
    socket.on("update", (_match, state, [entry]) => {
      stateId = state._stateID;
      const mover = Number(entry.action.payload.playerID);
      if (mover === seat) phone.acked();
      if (mover === watchedSeat) watched.seen();
    });
    phone.transmit = (command) => {
      const move = { type: "MAKE_MOVE", payload: { type: "command", args: [command], playerID: player } };
      socket.emit("update", move, stateId, match, player);
    };
  });
  return { server, phones };
}
