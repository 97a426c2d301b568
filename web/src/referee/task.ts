import { useState } from "preact/hooks";
import { asHttpError } from "../shared/http";
import type { Refusal } from "../shared/link/outbox";
import { explain } from "../shared/refusals";

/** Where the code alone says too little, the server's message names the field or the limit. */
export function withCause(text: string, { code, message }: Refusal): string {
  return message && (code === "invalid" || code === "malformed") ? `${text}: ${message}` : text;
}

/** A request behind a button: whether it is on its way, and what went wrong with it. */
export function useTask() {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState("");

  async function run(task: () => Promise<unknown>): Promise<void> {
    setPending(true);
    setProblem("");
    try {
      await task();
    } catch (failure) {
      const error = asHttpError(failure);
      setProblem(withCause(explain(error), error));
    }
    setPending(false);
  }

  return { run, pending, problem };
}
