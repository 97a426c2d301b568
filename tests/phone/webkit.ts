import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "../support/server";

/** Safari's engine on a virtual screen, through the few WebDriver calls that a smoke test needs. */
export class WebKit {
  private readonly processes: ChildProcess[] = [];
  private url = "";

  /** Needs Debian's webkit2gtk-driver and xvfb. */
  async start(): Promise<void> {
    const screen = await this.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    await this.run("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
      DISPLAY: `:${String(display).trim()}`,
      LANGUAGE: "en",
      no_proxy: "127.0.0.1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    });
    this.url = `http://127.0.0.1:${port}`;
    await expect(() => this.call("GET", "/status")).toPass();
    const { sessionId } = await this.call<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    this.url += `/session/${sessionId}`;
  }

  async stop(): Promise<void> {
    if (this.url.includes("/session/")) await this.call("DELETE", "");
    for (const child of this.processes) child.kill();
  }

  async goTo(url: string): Promise<void> {
    await this.call("POST", "/url", { url });
  }

  async type(label: string, text: string): Promise<void> {
    await this.onElement(`//label[contains(., "${label}")]/input`, "value", { text });
  }

  async click(words: string): Promise<void> {
    await this.onElement(`//button[not(@disabled)][contains(., "${words}")]`, "click", {});
  }

  async shows(words: string): Promise<void> {
    const script = "return document.body.textContent";
    await expect.poll(() => this.call("POST", "/execute/sync", { script, args: [] })).toContain(words);
  }

  private async onElement(xpath: string, action: string, body: object): Promise<void> {
    await expect(async () => {
      const found = await this.call<object>("POST", "/element", { using: "xpath", value: xpath });
      await this.call("POST", `/element/${Object.values(found)[0]}/${action}`, body);
    }).toPass({ timeout: 20_000, intervals: [100] });
  }

  private async call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  private async run(program: string, args: string[], env: Record<string, string> = {}) {
    const child = spawn(program, args, {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.processes.push(child);
    await once(child, "spawn");
    return child;
  }
}
