import keyIcon from "icon:key";
import { useEffect, useState } from "preact/hooks";
import t from "#messages/desk/login";
import { asHttpError } from "../../../lib/http";
import { Button } from "../../../lib/ui/Button";
import { LanguageSwitch } from "../../../lib/ui/Switches";
import { explain } from "../../refusals";
import { api } from "../api";
import { moveOnTo } from "../navigation";
import { Form, TextField } from "../ui/fields";
import { Problem } from "../ui/Panel";

export function keyIn(link: string): string {
  // A key chosen by hand may hold a plus sign, which here is no space.
  const fragment = link.slice(link.indexOf("#") + 1).replaceAll("+", "%2B");
  return new URLSearchParams(fragment).get("key") ?? "";
}

/** Takes the key out of the address bar, where anyone looking at a projector could read it. */
export function keyInAddress(): string {
  const key = keyIn(location.hash);
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}

/** An assistant comes to help with a game. If the link names none and several are going, the list asks which. */
async function openGameInHand(): Promise<void> {
  const { games } = await api("GET /api/games");
  const named = new URLSearchParams(location.search).get("game");
  const going = games.filter(({ ended, successor }) => !ended && !successor);
  if (games.some(({ game }) => game === named)) return;
  if (going[0] && going.length === 1) moveOnTo(going[0].game);
}

export function Login({ linkKey, onDone }: { linkKey: string; onDone(): void }) {
  const [typed, setTyped] = useState(linkKey);
  const [pending, setPending] = useState(linkKey !== "");
  const [problem, setProblem] = useState("");

  async function logIn() {
    setPending(true);
    try {
      const text = typed.trim();
      const key = text.includes("#key=") ? keyIn(text) : text;
      const { role } = await api("POST /api/login", { body: { key } });
      if (role === "marshal") return location.replace("/station");
      if (role !== "referee") await openGameInHand();
      onDone();
    } catch (failure) {
      const error = asHttpError(failure);
      setProblem(error.status === 401 || error.status === 403 ? t.wrong : explain(error));
      setPending(false);
    }
  }

  useEffect(() => {
    if (linkKey) void logIn();
  }, []);

  return (
    <main class="gate">
      <h1>{t.title}</h1>
      <Form class="panel" onSubmit={logIn}>
        <p>{t.how}</p>
        <TextField label={t.key} type="password" required value={typed} onChange={setTyped} />
        <Problem text={problem} />
        <Button type="submit" kind="primary" wide icon={keyIcon} pending={pending}>
          {t.enter}
        </Button>
      </Form>
      <LanguageSwitch kind="quiet" />
    </main>
  );
}
