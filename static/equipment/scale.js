// A first look at a typed weight, so that the verdict shows at once and with no connection. The grammar, the units,
// the likely range and each figure's limit all come from the server, which reads and judges every entry again.

const { pattern, units, least, most } = JSON.parse(document.getElementById("scale-data").textContent);
const READING = new RegExp(pattern, "i");

// Undefined for text that is no weight.
export function grams(text) {
  const match = READING.exec(text);
  if (!match) return undefined;
  const [, decimal, whole, numerator, denominator, unit] = match;
  const amount = decimal ? Number(decimal.replace(",", ".")) : Number(whole ?? 0) + numerator / denominator;
  const value = amount * units[unit?.toLowerCase() ?? "g"];
  return Number.isFinite(value) ? Number(value.toFixed(6)) : undefined;
}

export const isLikely = (value) => least <= value && value <= most;

export const written = (value) => `${Number(value.toFixed(2)) === value ? value.toFixed(2) : value} g`;

export function preview(figure, value) {
  const over = figure.limit !== null && value > figure.limit;
  const against = figure.limit === null ? "" : `: ${over ? "over" : "within"} the ${written(figure.limit)} limit`;
  return { tone: over ? "bad" : "good", text: `${figure.label} weighs ${written(value)}${against}.`, weight: written(value) };
}
