import type { GameEvent, RulesetName } from "../../generated/protocol";
export interface StationLogin {
  id: string;
  name: string;
  post: string | null;
  game: string | null;
  ruleset: RulesetName | null;
  spare: string | null;
  takeovers: number;
  badges?: string[];
}
export interface LastAct {
  id: string;
  entry: number;
  ref: string;
  hero: string;
  do: string;
  events: GameEvent[];
  at_ms: number;
  until_ms: number;
}
export interface Marshal {
  id: string;
  name: string;
  post: string | null;
  roll_call?: string;
  last_act: LastAct | null;
}
export interface RollEntry {
  safe: boolean;
  badge?: string;
}
