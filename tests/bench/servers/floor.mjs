import { dirname, join } from "node:path";
import { fillRooms } from "../phone.mjs";
import { heraldoProgram, newDataFolder, Server } from "../server.mjs";
import { openSocket } from "./socket.mjs";

export async function startFloor(rooms, size) {
  const program = join(dirname(heraldoProgram), "bench_floor");
  const server = await Server.start(program, [join(newDataFolder(), "floor.db")]);
  const phones = await fillRooms(rooms, size, async ({ room, seat, phone, watchedSeat, watched }) => {
    const mark = Buffer.from(`"seat":${watchedSeat}}`);
    const { socket } = await openSocket(`ws://${server.address}`, String(room), (message) => {
      if (message.length === "ack".length) phone.acked();
      else if (watched.isUnseen && message.includes(mark)) watched.seen();
    });
    phone.transmit = (command) => socket.send(JSON.stringify({ ...command, seat }));
  });
  return { server, phones };
}
