// A trivial game on Colyseus: a command changes two fields of its sender's hero.

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Hero = schema({ commands: "uint32", last: "string" });
const State = schema({ heroes: [Hero] });

class Side extends Room {
  onCreate({ patchMs }) {
    this.state = new State({ heroes: [] });
    if (patchMs) this.patchRate = patchMs;
    this.onMessage("command", (client, command) => {
      client.userData.commands += 1;
      client.userData.last = command.do;
      client.send("ack", command.id);
    });
  }

  onJoin(client) {
    client.userData = new Hero({ commands: 0, last: "" });
    this.state.heroes.push(client.userData);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("side", Side);
await server.listen(0, "127.0.0.1");
console.log(`Listening on 127.0.0.1:${transport.server.address().port}`);
