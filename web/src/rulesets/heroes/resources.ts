import type { Resources } from "../../generated/protocol";

export const countOf = ({ raw, traded }: Resources) => raw + traded;
