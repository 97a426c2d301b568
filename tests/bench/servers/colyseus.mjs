import { join } from "node:path";
import { Client } from "colyseus.js";
import { fillRooms } from "../phone.mjs";
import { root, Server } from "../server.mjs";

/** Without `patchMs` it keeps its default interval. */
export async function startColyseus(rooms, size, patchMs) {
  const script = join(root, "tests/bench/peers/colyseus.mjs");
  const server = await Server.start(process.execPath, [script], { NODE_ENV: "production" });
  const client = new Client(`ws://${server.address}`);
  const roomIds = [];
  const phones = await fillRooms(rooms, size, async ({ room: number, seat, phone, watchedSeat, watched }) => {
    const room = await (seat === 0 ? client.create("side", { patchMs }) : client.joinById(roomIds[number]));
    roomIds[number] = room.roomId;
    let lastSeen = 0;
    room.onMessage("ack", () => phone.acked());
    room.onStateChange((state) => {
      const commands = state.heroes[watchedSeat]?.commands ?? 0;
      if (commands > lastSeen) watched.seen();
      lastSeen = commands;
    });
    phone.transmit = (command) => room.send("command", command);
  });
  return { server, phones };
}
