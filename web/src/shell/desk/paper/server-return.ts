import { usePolled } from "../../../lib/polling";
import { api } from "../api";
import { emergencyCalls } from "../game/EmergencyCalls";

/** Whether the server answers again, if only to refuse, and whether it has a call for help that cannot wait. */
export function useServerReturn(game: string): { back: boolean; called: boolean } {
  const { value, error } = usePolled(() => api("GET /api/games/{game}/desk", { path: { game } }), 2000);
  if (error) {
    const refuses = error.code === "spare" || (error.status >= 400 && error.status < 500);
    return { back: refuses, called: false };
  }
  return { back: value !== null, called: value !== null && emergencyCalls(value).length > 0 };
}
