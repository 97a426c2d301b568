import { useEffect, useState } from "preact/hooks";
import type { Roster, RosterColumn, RosterPlayer, RosterProblem } from "../../../../generated/protocol";
import { asHttpError, transfer } from "../../../../lib/http";
import { fold } from "../../../../lib/search";
import { explain } from "../../../../shell/refusals";
import type { Worksheet } from "./workbook";

export type Meaning = RosterColumn["meaning"];

/** A file or a pasted list, and how the referee wants it read. */
export interface Source {
  list: File | string;
  /** Of a workbook's sheets. */
  sheet?: number;
  meanings?: Meaning[];
}

interface Answer {
  source: Source;
  roster?: Roster;
  sheets?: string[];
  problem?: string;
}

const typingMs = 250;
const largestKibibytes = 1024;
const workbookReader = "/assets/workbook.js";

/** None unless it is an .xlsx. What is wrong with any other archive, the server says. */
async function sheetsOf(list: File | string): Promise<Worksheet[]> {
  if (typeof list === "string" || (await list.slice(0, 4).text()) !== "PK\x03\x04") return [];
  const { readWorkbook }: typeof import("./workbook") = await import(workbookReader);
  return readWorkbook(list).catch(() => []);
}

/** A file of text goes as it is: only its bytes tell its encoding. */
async function read(source: Source, game: string, skills: number): Promise<Answer> {
  const worksheets = await sheetsOf(source.list);
  const sheets = worksheets.map(({ name }) => name);
  const body = new Blob([worksheets[source.sheet ?? 0]?.text ?? source.list]);
  if (body.size > largestKibibytes * 1024) {
    const tooLarge = {
      kind: "too_large",
      row: 0,
      value: `${largestKibibytes}`,
      error: true,
      message: "",
    } as const;
    return { source, sheets, roster: { players: [], columns: [], problems: [tooLarge] } };
  }
  const path = `/api/roster?desk=1&game=${game}&skills=${skills}&columns=${source.meanings ?? ""}`;
  return { source, sheets, roster: await (await transfer(path, { method: "POST", body })).json() };
}

/** How the server reads a list. While a changed one is being read, the old answer is not `current`. */
export function useRoster(
  source: Source,
  game: string,
  skills: number,
): Partial<Answer> & { current: boolean } {
  const [answer, setAnswer] = useState<Answer>();
  const blank = typeof source.list === "string" && source.list.trim() === "";

  useEffect(() => {
    if (blank) return undefined;
    let wanted = true;
    const ask = () =>
      read(source, game, skills).then(
        (fresh) => wanted && setAnswer(fresh),
        (error) => wanted && setAnswer({ source, problem: explain(asHttpError(error)) }),
      );
    const timer = setTimeout(ask, typingMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, blank, game, skills]);

  return blank ? { current: true } : { ...answer, current: answer?.source === source };
}

/** What the referee has changed about one player of the preview. */
export interface Edit {
  name?: string;
  unticked?: boolean;
}

export interface Candidate extends RosterPlayer {
  /** Stays the same when the columns are read another way. */
  key: string;
  ticked: boolean;
  /** Has a hero already, so that a longer list can be imported over a shorter one. */
  seated: boolean;
}

export function candidates(
  listed: readonly RosterPlayer[],
  edits: Record<string, Edit>,
  seatedNames: readonly string[],
): Candidate[] {
  const unmatched = seatedNames.map(fold);
  return listed.map((player, index) => {
    // Two lists side by side have two players in a row.
    const key = `${player.row}.${listed.slice(0, index).filter(({ row }) => row === player.row).length}`;
    const name = edits[key]?.name?.trim() || player.name;
    const seat = unmatched.indexOf(fold(name));
    if (seat >= 0) unmatched.splice(seat, 1);
    return { ...player, key, name, seated: seat >= 0, ticked: seat < 0 && !edits[key]?.unticked };
  });
}

/** An error is settled by unticking its row, and one about a name by editing that. */
export function isSettled(
  { row, kind, error }: RosterProblem,
  players: readonly Candidate[],
  edits: Record<string, Edit>,
): boolean {
  const inRow = players.filter((player) => player.row === row).map(({ key }) => edits[key]);
  const ofName = kind === "garbled_name" || kind === "split_name";
  return error && inRow.length > 0 && inRow.every((edit) => edit?.unticked || (ofName && edit?.name));
}
