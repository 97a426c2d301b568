import camera from "icon:photo-camera";
import trash from "icon:trash-can";
import mapIcon from "icon:treasure-map";
import { useState } from "preact/hooks";
import type { FieldPlan } from "../../generated/protocol";
import { Panel, Problem } from "../../referee/parts/Panel";
import { asHttpError } from "../../shared/http";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { FileButton } from "../../shared/ui/FileButton";
import { refusalText } from "../refusals";
import { SaveButton } from "../SaveButton";
import { readSite } from "../server";
import type { Editor } from "./editor";
import { pictureFrom } from "./picture";
import { extentOf } from "./sketch";

const t = catalogue({
  en: {
    title: "The park",
    about: "Trace it over a picture, such as an aerial view, or import GeoJSON, a site or a saved plan.",
    picture: "Add a picture",
    noPicture: "Remove the picture",
    import: "Import a file",
    export: "Save as a file",
    notAPicture: (name: string) =>
      `${name} is not a picture that this browser can open. Try a JPEG or a PNG.`,
    notASite: (name: string, why: string) => `${name} could not be read as a park. ${why}`,
  },
  es: {
    title: "El parque",
    about:
      "Cálcalo sobre una imagen, como una vista aérea, o importa GeoJSON, un terreno o un plano guardado.",
    picture: "Añadir una imagen",
    noPicture: "Quitar la imagen",
    import: "Importar un archivo",
    export: "Guardar en un archivo",
    notAPicture: (name) => `${name} no es una imagen que este navegador pueda abrir. Prueba con JPEG o PNG.`,
    notASite: (name, why) => `${name} no se pudo leer como un parque. ${why}`,
  },
});

export function Sources({
  editor,
  plan,
  onReframe,
}: {
  editor: Editor;
  plan: FieldPlan | null;
  onReframe(): void;
}) {
  const { settled, change } = editor.history;
  const [problem, setProblem] = useState("");

  async function addPicture(file: File) {
    const picture = await pictureFrom(file, extentOf(settled)).catch(() => null);
    setProblem(picture ? "" : t.notAPicture(file.name));
    if (!picture) return;
    change((sketch) => ({ ...sketch, picture }));
    editor.take("scale");
    onReframe();
  }

  async function importSite(file: File) {
    try {
      const { site, layout = null } = await readSite(file);
      change((sketch) => ({ ...sketch, site, layout }));
      editor.take("move");
      onReframe();
      setProblem("");
    } catch (failure) {
      const error = asHttpError(failure);
      setProblem(
        t.notASite(file.name, error.code === "malformed" ? `(${error.message})` : refusalText(error)),
      );
    }
  }

  function removePicture() {
    change((sketch) => ({ ...sketch, picture: null }));
    editor.take("move");
  }

  return (
    <Panel title={t.title} icon={mapIcon}>
      <p class="muted">{t.about}</p>
      <div class="button-grid">
        {settled.picture ? (
          <Button icon={trash} onClick={removePicture}>
            {t.noPicture}
          </Button>
        ) : (
          <FileButton label={t.picture} icon={camera} accept="image/*" onPick={addPicture} />
        )}
        <FileButton label={t.import} accept=".json,.geojson,.txt" onPick={importSite} />
        {settled.site.outline.length > 0 && (
          <SaveButton
            name={plan ? "plan.json" : "site.json"}
            text={() => JSON.stringify(plan ?? settled.site)}
          >
            {t.export}
          </SaveButton>
        )}
      </div>
      <Problem text={problem} />
    </Panel>
  );
}
