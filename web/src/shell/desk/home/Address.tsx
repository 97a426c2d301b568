import router from "icon:wifi-router";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "#messages/desk/address";
import { Button } from "../../../lib/ui/Button";
import { api } from "../api";
import { reachableByPhones, useServer } from "../server";
import { useTask } from "../task";
import { Chips, Form, TextField } from "../ui/fields";
import { Panel, Problem } from "../ui/Panel";

/** People copy a bare address from their settings: it gets the scheme, and the port that this page came by. */
function completed(typed: string): string {
  const address = typed.trim().replace(/\/+$/, "");
  if (address.includes("://")) return address;
  return /:\d+$/.test(address) || !location.port ? `http://${address}` : `http://${address}:${location.port}`;
}

export function AddressChoice() {
  const server = useServer();
  const [typed, setTyped] = useState(reachableByPhones(location.origin) ? location.origin : "");
  const { run, pending, problem } = useTask();
  const choose = (url: string) => run(() => api("PUT /api/server", { body: { url } }).then(server.refresh));
  const found = server.addresses.filter(({ url }) => reachableByPhones(url));
  const useless = typed.trim() !== "" && !reachableByPhones(completed(typed));
  return (
    <Form onSubmit={() => choose(completed(typed))}>
      {found.length > 0 && (
        <Chips
          label={t.found}
          value={server.url}
          onChange={choose}
          options={found.map((each) => [each.url, `${each.url} (${each.interface})`] as const)}
        />
      )}
      <div class="inline">
        <TextField
          label={t.typed}
          placeholder="192.168.1.20"
          inputMode="url"
          required
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" pending={pending} disabled={useless}>
          {t.use}
        </Button>
      </div>
      <Problem text={useless ? t.ownMachine : problem} />
    </Form>
  );
}

/** Shows what carries the address only once there is one that phones can use, and asks for it until then. */
export function RequireAddress({ children }: { children: ComponentChildren }) {
  if (reachableByPhones(useServer().url)) return <>{children}</>;
  return (
    <div class="stack">
      <p class="notice">{t.unknown}</p>
      <AddressChoice />
    </div>
  );
}

export function AddressPanel() {
  const { url } = useServer();
  return (
    <Panel title={t.title} icon={router}>
      <RequireAddress>
        <p>
          {t.inUse} <strong class="address">{url}</strong>
        </p>
        <details>
          <summary>{t.change}</summary>
          <AddressChoice />
        </details>
      </RequireAddress>
    </Panel>
  );
}
