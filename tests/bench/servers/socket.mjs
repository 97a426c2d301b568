import { once } from "node:events";
import { WebSocket } from "ws";

/** Sends `greeting`, and resolves once that is answered. `hear` gets each later message as bytes. */
export async function openSocket(url, greeting, hear) {
  const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  await once(socket, "open");
  socket.send(greeting);
  const [answer] = await once(socket, "message");
  socket.on("message", hear);
  // Every run ends by killing its server.
  socket.on("error", () => socket.terminate());
  return { socket, answer };
}
