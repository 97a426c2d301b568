import phone from "icon:smartphone";
import { useState } from "preact/hooks";
import t from "#messages/desk/noPhones";
import { Icon } from "../../../lib/ui/Icon";
import { reachableByPhones, useServer } from "../server";
import { AddressChoice } from "./Address";
import "./no-phones.css";

/** The likeliest causes first. */
function Tips() {
  const { url, system, in_container } = useServer();
  const port = /:(\d+)$/.exec(url)?.[1] ?? "80";
  const tips = [
    t.wifi,
    t.data,
    { title: t.firewall.title, text: t.firewall[in_container ? "container" : system]({ port }) },
    t.vpn,
    t.isolation,
    { title: t.address.title, text: t.address.text({ url }) },
  ];
  return (
    <div class="stack">
      <p>{t.test}</p>
      <ol>
        {tips.map(({ title, text }) => (
          <li key={title}>
            <strong>{title}</strong> {text}
          </li>
        ))}
      </ol>
      <AddressChoice />
    </div>
  );
}

/** Folded, since nothing is wrong until somebody has tried. It goes when the first phone gets through. */
export function NoPhones() {
  const { phone_seen, url } = useServer();
  const [open, setOpen] = useState(false);
  if (phone_seen || !reachableByPhones(url)) return null;
  return (
    <details class="no-phones" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon of={phone} /> {t.title}
      </summary>
      {open && <Tips />}
    </details>
  );
}
