import { useEffect, useState } from "preact/hooks";
import type { Command, Preview } from "../../../generated/protocol";
import { asHttpError } from "../../../lib/http";
import { isVoid, ofVoid } from "../../voids";
import { api } from "../api";
import { type LiveGame, useLiveGame } from "../game/context";
import { voidUnderWay } from "./VoidProgress";

const typingMs = 150;
/** The others play on while the referee reads, and that changes what a void would drop. */
const renewMs = 1000;
/** A slow preview rests this many times as long as it took, so that the void itself seldom waits behind one. */
const restFactor = 5;
/** A long game's preview is costly, so a game that stands still is asked about less often. */
const idleRounds = 3;
const longestVoidMs = 600_000;

interface Answer {
  asked: Command;
  preview: Preview | null;
  problem: string;
}

/** The server works each void out to its end, so a link asks about one at a time. A new socket may mean a lost reply. */
const inHand = new WeakMap<LiveGame["link"], { connection: number }>();

async function fetchPreview({ game, link }: LiveGame, body: Command): Promise<Preview> {
  const route = "POST /api/games/{game}/preview";
  if (!isVoid(body)) return api(route, { path: { game }, body });
  const turn = { connection: link.connections };
  inHand.set(link, turn);
  try {
    return await api(route, { path: { game }, body, timeoutMs: longestVoidMs });
  } finally {
    if (inHand.get(link) === turn) inHand.delete(link);
  }
}

/** What a command would do. While a changed command is being asked about, the old answer stays, not `current`. */
export function usePreview(command: Command | null) {
  const liveGame = useLiveGame();
  const { ruleset, link } = liveGame;
  const question = JSON.stringify(command);
  const [answer, setAnswer] = useState<Answer | null>(null);

  useEffect(() => {
    const body: Command | null = JSON.parse(question);
    if (!body) return undefined;
    let wanted = true;
    const mustWait = () => inHand.get(link)?.connection === link.connections || voidUnderWay(link);
    const renew = (seen: unknown, restMs: number, round: number) => {
      const isDue = () => link.view !== seen || round >= idleRounds;
      timer = setTimeout(() => (isDue() ? ask() : renew(seen, restMs, round + 1)), restMs);
    };
    const ask = async () => {
      if (isVoid(body) && mustWait()) {
        timer = setTimeout(ask, typingMs);
        return;
      }
      const [seen, askedAt] = [link.view, performance.now()];
      const next: Answer = { asked: body, preview: null, problem: "" };
      try {
        next.preview = await fetchPreview(liveGame, body);
      } catch (failure) {
        const error = asHttpError(failure);
        next.problem = ruleset.explain(isVoid(body) ? ofVoid(error) : error);
      }
      if (!wanted) return;
      setAnswer(next);
      const tookMs = next.preview ? performance.now() - askedAt : 0;
      renew(seen, Math.max(renewMs, restFactor * tookMs), 1);
    };
    let timer = setTimeout(ask, typingMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, link, link.connections]);

  if (!command || !answer) return { asked: null, preview: null, problem: "", current: !command };
  return { ...answer, current: JSON.stringify(answer.asked) === question };
}
