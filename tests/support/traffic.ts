import type { Page, Response } from "@playwright/test";
import { isJsonType } from "./client";
import { Mirror } from "./mirror";
import { checkExchange } from "./schemas";

/** Collects what goes wrong in pages: uncaught errors, and traffic that breaks the schemas. */
export class PageWatch {
  readonly faults = new Set<string>();

  follow(page: Page): void {
    page.on("pageerror", (error) => this.faults.add(error.stack ?? error.message));
    page.on("response", (response) => this.checkResponse(response));
    page.on("websocket", (socket) => {
      const mirror = new Mirror();
      socket.on("framereceived", ({ payload }) => this.attempt(() => mirror.hear(String(payload))));
    });
  }

  private async checkResponse(response: Response): Promise<void> {
    if (!isJsonType(response.headers()["content-type"])) return;
    // The body is gone if the page has moved on or the test has cut the network.
    const text = await response.text().catch(() => "");
    if (text === "") return;
    const request = response.request();
    this.attempt(() =>
      checkExchange({
        method: request.method(),
        path: new URL(request.url()).pathname,
        body: () => request.postDataJSON(),
        status: response.status(),
        reply: JSON.parse(text),
      }),
    );
  }

  private attempt(check: () => void): void {
    try {
      check();
    } catch (error) {
      this.faults.add(String(error));
    }
  }
}
