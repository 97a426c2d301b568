import { inParallel } from "../load.mjs";
import { economyRound, newId, Phone } from "../phone.mjs";
import { Link, markOf } from "./link.mjs";

export const ENDLESS_MINES = { mines: 16, mine_stock: 20_000 };

/** A game on a Heraldo. Its `players` begin as what their joins were answered. */
export class Game {
  constructor(heraldo, id, players) {
    this.heraldo = heraldo;
    this.id = id;
    this.players = players;
  }

  path(route) {
    return `games/${this.id}/${route}`;
  }

  call(route, body, method) {
    return this.heraldo.call(this.path(route), body, method);
  }

  rule(command) {
    return this.call("commands", { id: newId(), ...command });
  }

  async lastEntry() {
    return (await this.call("entries?limit=1")).entries[0];
  }

  /** Not yet open. The referee's, unless there is a token. */
  link(token = this.heraldo.key, patchDepth = undefined) {
    return new Link(`ws://${this.heraldo.server.address}/api/${this.path("ws")}`, token, patchDepth);
  }

  /** Gives each player a side, a city and a mine, and a teammate to watch. */
  async takeSides() {
    const { view } = await this.call("view");
    for (const side of ["good", "evil"]) {
      const city = Object.keys(view.cities).find((name) => view.cities[name].owner === side);
      const mates = this.players.filter(({ hero }) => view.heroes[hero].side === side);
      for (const [index, player] of mates.entries()) {
        const mine = (this.players.indexOf(player) % ENDLESS_MINES.mines) + 1;
        const phone = new Phone(economyRound({ city, mine }));
        Object.assign(player, { side, city, phone, watched: mates[(index + 1) % mates.length] });
      }
    }
  }

  openLinks(patchDepth) {
    return inParallel(this.players, 8, async (player) => {
      player.link = await this.link(player.token, patchDepth).open();
    });
  }

  /** Connects the phones for a `Load`. `onPatch` gets the player and the bytes. A refusal ends the part. */
  async connect(onPatch, patchDepth) {
    await this.openLinks(patchDepth);
    for (const player of this.players) {
      const { link, phone, watched } = player;
      const mark = markOf(watched.hero);
      link.onPatch = (patch) => {
        if (watched.phone.isUnseen && patch.includes(mark)) watched.phone.seen();
        onPatch?.(player, patch);
      };
      phone.transmit = (command) => link.send(command).then(() => phone.acked());
    }
    return this.players.map(({ phone }) => phone);
  }

  /** Plays so many commands as fast as the server takes them: the referee, who has no rate, sends them all. */
  async fastForward(commands) {
    const link = await this.link().open();
    await inParallel(Array(commands).keys(), 128, (turn) => {
      const { hero, phone } = this.players[turn % this.players.length];
      return link.send({ ...phone.nextCommand(), as: hero });
    });
    link.drop();
  }
}
