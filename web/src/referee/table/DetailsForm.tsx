import quill from "icon:quill-ink";
import { useState } from "preact/hooks";
import { catalogue } from "../../shared/language";
import { TextField } from "../parts/fields";
import { Panel, Problem } from "../parts/Panel";
import { useCommand } from "./command";
import { useTable } from "./context";

const t = catalogue({
  en: {
    title: "For the day",
    about: "These go on the poster, the badges and the emergency screen. They are saved as you go.",
    meeting_point: "Meeting point",
    phone: "Referee's phone number",
    wifi_name: "Wi-Fi name",
    wifi_password: "Wi-Fi password",
  },
  es: {
    title: "Para el día",
    about: "Aparecen en el cartel, las insignias y la pantalla de emergencia. Se guardan solos.",
    meeting_point: "Punto de encuentro",
    phone: "Teléfono del árbitro",
    wifi_name: "Nombre de la wifi",
    wifi_password: "Contraseña de la wifi",
  },
});

const keys = ["meeting_point", "phone", "wifi_name", "wifi_password"] as const;

export function DetailsForm() {
  const { details } = useTable().desk;
  const [typed, setTyped] = useState<Partial<typeof details>>({});
  const { send, problem } = useCommand();

  function save(key: (typeof keys)[number], value: string) {
    if (value !== details[key]) void send({ do: "set_details", [key]: value });
  }

  return (
    <Panel title={t.title} icon={quill}>
      <p class="muted">{t.about}</p>
      <div class="fields wide">
        {keys.map((key) => (
          <TextField
            key={key}
            label={t[key]}
            autocapitalize={key === "meeting_point" ? "sentences" : "off"}
            value={typed[key] ?? details[key]}
            onChange={(value) => setTyped({ ...typed, [key]: value })}
            onBlur={(event) => save(key, event.currentTarget.value)}
          />
        ))}
      </div>
      <Problem text={problem} />
    </Panel>
  );
}
