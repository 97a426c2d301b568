export const isWithin = (value: number, least: number, most: number) => value >= least && value <= most;

export const isWholeWithin = (value: number, least: number, most: number) =>
  Number.isInteger(value) && isWithin(value, least, most);
