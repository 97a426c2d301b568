import quill from "icon:quill-ink";
import t from "#messages/desk/detailsForm";
import { TextField } from "../ui/fields";
import { Panel, Problem } from "../ui/Panel";
import { useDetails } from "./details";

const keys = ["meeting_point", "phone", "wifi_name", "wifi_password"] as const;

export function DetailsForm() {
  const { field, problem } = useDetails(keys);
  return (
    <Panel title={t.title} icon={quill}>
      <p class="muted">{t.about}</p>
      <div class="fields wide">
        {keys.map((key) => (
          <TextField
            key={key}
            label={t[key]}
            autocapitalize={key === "meeting_point" ? "sentences" : "off"}
            {...field(key)}
          />
        ))}
      </div>
      <Problem text={problem} />
    </Panel>
  );
}
