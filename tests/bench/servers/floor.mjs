import { join } from "node:path";
import { fillRooms } from "../phone.mjs";
import { newDataFolder, root, Server } from "../server.mjs";
import { openSocket } from "./socket.mjs";

export async function startFloor(rooms, size) {
  const server = await Server.start(join(root, "build/bench_floor"), [join(newDataFolder(), "floor.db")]);
  const phones = await fillRooms(rooms, size, async ({ room, seat, phone, watchedSeat, watched }) => {
    const mark = Buffer.from(`"seat":${watchedSeat}}`);
    const socket = await openSocket(`ws://${server.address}`, String(room), (message) => {
      if (message.length === "ack".length) phone.acked();
      else if (watched.isUnseen && message.includes(mark)) watched.seen();
    });
    phone.transmit = (command) => socket.send(JSON.stringify({ ...command, seat }));
  });
  return { server, phones };
}
