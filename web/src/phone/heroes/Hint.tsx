import lantern from "icon:light-bulb";
import { cityIds } from "../../shared/heroes/names";
import { catalogue } from "../../shared/language";
import { Icon } from "../../shared/ui/Icon";
import { type Play, total, usePlay } from "./play";

const hints = catalogue({
  en: {
    mine: "Run to a mine and take a resource.",
    ball: "Grab a ball at a mine, carry it to your city and recruit.",
    recruit: "Carry your resource to your city and recruit.",
    store: "Your city's store has a resource: go and recruit.",
    grow: "A siege takes more regiments: raise the town hall and the dwelling for new creatures.",
    star: "Look for a star: it gives a level.",
    siege: "Your army can besiege a city.",
    hunt: "Look for artifacts, or for a weaker enemy.",
  },
  es: {
    mine: "Corre a una mina y coge un recurso.",
    ball: "Coge una bola en una mina, llévala a tu ciudad y recluta.",
    recruit: "Lleva tu recurso a tu ciudad y recluta.",
    store: "Hay un recurso en el almacén de tu ciudad: ve y recluta.",
    grow: "Para asediar faltan regimientos: sube el consistorio y el edificio de criatura.",
    star: "Busca un eje estelar: da un nivel.",
    siege: "Tu ejército ya puede asediar una ciudad.",
    hunt: "Busca artefactos, o un enemigo más débil.",
  },
});

function nextStep({ view: { can, rules, cities }, me }: Play): keyof typeof hints {
  const sieges = cityIds.map((city) => can[city].siege);
  const carrying = total(me.resources) > 0;
  if (can.hero.attack === "no_troops") {
    if (carrying) return "recruit";
    if (Object.values(cities).some(({ store }) => store && total(store) > 0)) return "store";
    return rules.loose_resources ? "ball" : "mine";
  }
  if (sieges.includes("ok")) return "siege";
  if (!carrying && can.hero.take_star === "ok") return "star";
  return sieges.includes("too_few_regiments") ? "grow" : "hunt";
}

/** A sensible next step, for a hero with nothing more pressing. */
export function Hint() {
  const play = usePlay();
  const { me, view } = play;
  if (me.out_of_play || me.work || me.entrenched || me.pacified || view.phase !== "running") return null;
  return (
    <p class="hint line">
      <Icon of={lantern} /> {hints[nextStep(play)]}
    </p>
  );
}
