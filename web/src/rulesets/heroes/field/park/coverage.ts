import { useState } from "preact/hooks";
import type { FieldCoverage, RouterSuggestion } from "../../../../generated/protocol";
import { asHttpError, type HttpError } from "../../../../lib/http";
import { coverageOf } from "../server";
import type { History } from "./history";
import { useMeasured } from "./measuring";
import { type Sketch, withSite } from "./sketch";

/** What the routers reach, and where more might stand. A suggestion lasts until the sketch changes. */
export function useCoverage({ settled, change }: History<Sketch>, fieldFights: boolean) {
  const { site, layout } = settled;
  const [offer, setOffer] = useState<{ to: Sketch; suggestion?: RouterSuggestion; error?: HttpError }>();
  const [asking, setAsking] = useState(0);
  const hasRouters = site.outline.length > 0 && site.wifi.length > 0;
  const measured = useMeasured<FieldCoverage>(
    async () => (hasRouters ? (await coverageOf(site, layout, fieldFights)).coverage : null),
    [site, layout, fieldFights],
  );
  const current = offer?.to === settled ? offer : undefined;

  async function suggest(count: number) {
    setAsking(count);
    try {
      setOffer({ to: settled, suggestion: (await coverageOf(site, layout, fieldFights, count)).suggestion });
    } catch (failure) {
      setOffer({ to: settled, error: asHttpError(failure) });
    }
    setAsking(0);
  }

  function accept() {
    const routers = current?.suggestion?.routers ?? [];
    change((sketch) => withSite(sketch, { wifi: [...sketch.site.wifi, ...routers] }));
  }

  return {
    hasRouters,
    measured: hasRouters ? measured : null,
    suggestion: current?.suggestion,
    error: current?.error,
    asking,
    suggest,
    accept,
  };
}

export type Coverage = ReturnType<typeof useCoverage>;
