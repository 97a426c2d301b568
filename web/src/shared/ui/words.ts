import { catalogue } from "../language";

export const common = catalogue({
  en: {
    close: "Close",
    cancel: "Cancel",
    sending: "Sending…",
    otherLanguage: "Español",
    darkTheme: "Dark theme",
    lightTheme: "Light theme",
    credits: "Icons by the artists of game-icons.net (CC BY 3.0). Cinzel typeface by Natanael Gama (OFL).",
  },
  es: {
    close: "Cerrar",
    cancel: "Cancelar",
    sending: "Enviando…",
    otherLanguage: "English",
    darkTheme: "Tema oscuro",
    lightTheme: "Tema claro",
    credits:
      "Iconos de los artistas de game-icons.net (CC BY 3.0). Tipografía Cinzel de Natanael Gama (OFL).",
  },
});
