import { useEffect, useState } from "preact/hooks";
import { localised } from "../../../../../lib/messages/localised";
import { language } from "../../../../../lib/messages/messages";
import { useCommand } from "../../../../../shell/desk/game/command";
import { useHeroesGame } from "../../game";
import { themeChanges } from "../theme/changes";

/** The theme's story in the desk's language. It is saved when its box is left, beside its other languages. */
export function useStory() {
  const { view, cutOff } = useHeroesGame();
  const { send, problem } = useCommand();
  const story = view.rules.theme?.story;
  const texts = typeof story === "string" ? { [language()]: story } : (story ?? {});
  const saved = texts[language()] ?? "";
  const [typed, setTyped] = useState<string>();
  const [inHand, setInHand] = useState(false);

  function save() {
    if (typed === undefined || typed.trim() === saved) return;
    const written = Object.entries({ ...texts, [language()]: typed.trim() }).filter(([, text]) => text);
    const next = written.length > 0 ? Object.fromEntries(written) : undefined;
    const theme = themeChanges({ story }, { story: next }) ?? {};
    void send({ do: "set_rules", rules: { theme }, merge: true });
  }

  useEffect(() => {
    if (!inHand && typed?.trim() === saved) setTyped(undefined);
  }, [saved, inHand]);
  useEffect(() => setTyped(undefined), [language()]);
  // What was typed with the server away is saved when it is back.
  useEffect(() => {
    if (!cutOff) save();
  }, [cutOff]);

  return {
    /** Another language's story stands in for one that is not written. */
    shown: (typed ?? saved).trim() || localised(story),
    box: {
      value: typed ?? saved,
      onInput: (event: { currentTarget: HTMLTextAreaElement }) => setTyped(event.currentTarget.value),
      onFocus: () => setInHand(true),
      onBlur() {
        setInHand(false);
        save();
      },
    },
    problem,
  };
}
