import { useEffect, useState } from "preact/hooks";
import t from "#messages/phone/join";
import lostCallWords from "#messages/phone/lostCall";
import type { Identity, Lobby, LobbySeat } from "../../generated/protocol";
import { fold } from "../../lib/search";
import { Button } from "../../lib/ui/Button";
import type { Rulesets } from "../ruleset";
import { AwaitingApproval } from "./AwaitingApproval";
import { EmergencyBeforeJoining } from "./EmergencyBeforeJoining";
import { CodeField, Problem, useAttempt } from "./form";
import type { SignedOut } from "./identity";
import {
  applicationFor,
  type JoinRequest,
  join,
  keepApplication,
  useApplication,
  useLobby,
  wasTried,
} from "./joining";
import { tidyCode } from "./route";
import { BotSeatsSheet, ClaimSheet, NamesakesSheet, SeatList } from "./Seats";
import { useStored } from "./stored";
import { UpdateOffer } from "./UpdateOffer";
import { Welcome } from "./Welcome";

const longestName = 64;

/** What the player is asked before the join goes out. */
type Question = { claim: LobbySeat } | { namesakes: LobbySeat[] } | { bots: LobbySeat[] };

interface Props {
  rulesets: Rulesets;
  code?: string;
  /** The hero that this phone has in another game, or had in this one. */
  current: Identity | null;
  /** A prop was scanned, in a browser that has no hero. */
  scanning: boolean;
  onRecover(): void;
  onBack(): void;
  onJoined(): Promise<void>;
}

export function Join({ rulesets, code: given = "", current, scanning, onRecover, onBack, onJoined }: Props) {
  const [typedCode, setTypedCode] = useState(given);
  const [typedName, setTypedName] = useState("");
  const [question, setQuestion] = useState<Question | null>(null);
  const { busy, problem, attempt } = useAttempt();
  const application = useApplication();
  const signedOut = useStored<SignedOut | null>("signedOut", null);
  const code = tidyCode(typedCode);
  const name = typedName.trim();
  const { lobby, problem: wrongCode, lookUp } = useLobby(code);
  const unclaimed = lobby?.unclaimed ?? [];
  const listed = unclaimed.filter((seat) => !seat.bot && fold(seat.name).includes(fold(name)));
  const bots = unclaimed.filter(({ bot }) => bot);

  // Another game's poster has been scanned since.
  useEffect(() => {
    if (given && application?.request.code !== given) keepApplication(null);
  }, [given]);

  // Somebody was quicker, so the list is out of date.
  useEffect(() => {
    if (problem?.code === "claimed") lookUp().catch(() => {});
  }, [problem]);

  async function send(request: JoinRequest, as: string) {
    const asked = applicationFor(request, as);
    if (await join(asked)) await onJoined();
    else keepApplication(asked);
  }

  function claim(seat: LobbySeat) {
    const ownName = (seat.bot && name) || undefined;
    setQuestion(null);
    void attempt(() => send({ code, claim: seat.hero, name: ownName }, ownName ?? seat.name));
  }

  async function joinAnew(game?: Lobby) {
    setQuestion(null);
    const seats = game?.unclaimed.filter(({ bot }) => bot) ?? [];
    if (game && rulesets[game.ruleset].fixedSeats && game.phase !== "lobby" && seats.length > 0)
      setQuestion({ bots: seats });
    else await send({ code, name }, name);
  }

  async function submit() {
    // The namesake would be this phone's own hero, whose reply was lost.
    if (wasTried({ code, name })) return send({ code, name }, name);
    const game = await lookUp(name).catch((error) => {
      // Before the start a second hero costs little, and the referee sees the list.
      if (lobby?.phase !== "lobby") throw error;
      return { ...lobby, namesakes: listed.filter((seat) => fold(seat.name) === fold(name)) };
    });
    if (game.namesakes?.length) setQuestion({ namesakes: game.namesakes });
    else await joinAnew(game);
  }

  if (application) return <AwaitingApproval application={application} onJoined={onJoined} />;

  const close = () => setQuestion(null);
  const recoverButton = (
    <Button kind={scanning ? "primary" : "plain"} onClick={onRecover}>
      {t.recover}
    </Button>
  );
  return (
    <Welcome>
      {lobby && <EmergencyBeforeJoining key={code} code={code} />}
      <UpdateOffer busy={busy} />
      {signedOut && (
        <p class="strip" role="note">
          {t.signedOut} {signedOut.callLost && lostCallWords.text}
        </p>
      )}
      {scanning && <p class="card">{t.unknownHere}</p>}
      {scanning && recoverButton}
      {lobby && <h2 class="centred">{lobby.name}</h2>}
      <form class="stack" onSubmit={(event) => attempt(submit, event)}>
        <CodeField label={t.code} code={typedCode} onCode={setTypedCode} />
        <label class="field">
          {t.name}
          <input
            value={typedName}
            required
            maxLength={longestName}
            pattern=".*\S.*"
            autocomplete="nickname"
            onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
          />
        </label>
        {listed.length > 0 && <p>{t.listed}</p>}
        {listed.length > 0 && <SeatList seats={listed} onChoose={(seat) => setQuestion({ claim: seat })} />}
        <Problem problem={problem ?? wrongCode ?? null} words={t.refusals} />
        <Button type="submit" kind="primary" wide pending={busy}>
          {t.join}
        </Button>
        {bots.length > 0 && <p>{t.bots}</p>}
        {bots.length > 0 && <SeatList seats={bots} onChoose={(seat) => setQuestion({ claim: seat })} />}
      </form>
      {(current || problem?.code === "has_hero") && <Button onClick={onBack}>{t.back}</Button>}
      {!scanning && recoverButton}
      {question && "claim" in question && (
        <ClaimSheet
          seat={question.claim}
          name={name}
          onConfirm={() => claim(question.claim)}
          onClose={close}
        />
      )}
      {question && "bots" in question && (
        <BotSeatsSheet seats={question.bots} name={name} onChoose={claim} onClose={close} />
      )}
      {question && "namesakes" in question && (
        <NamesakesSheet
          namesakes={question.namesakes}
          unclaimed={unclaimed}
          onClaim={claim}
          onRecover={onRecover}
          onAnother={() => attempt(() => joinAnew(lobby))}
          onClose={close}
        />
      )}
    </Welcome>
  );
}
