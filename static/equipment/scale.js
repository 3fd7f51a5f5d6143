// Reads a typed weight, so that the verdict shows right away, even offline. The pattern, the units, the likely range
// and each figure's limit all come from the server, which reads and judges every entry again.

import { find } from "../js/dom.js";

/** @type {{ pattern: string, units: Record<string, number>, least: number, most: number }} */
const { pattern, units, least, most } = JSON.parse(find("#scale-data").textContent);
const READING = new RegExp(pattern, "i");

/** Undefined if the text is not a weight. @param {string} text */
export function parseGrams(text) {
  const match = READING.exec(text);
  if (!match) return undefined;
  const [, decimal, whole, numerator, denominator, unit] = match;
  const amount = decimal ? Number(decimal.replace(",", ".")) : Number(whole ?? 0) + Number(numerator) / Number(denominator);
  const value = amount * units[unit?.toLowerCase() ?? "g"];
  return Number.isFinite(value) ? Number(value.toFixed(6)) : undefined;
}

/** @param {number} value */
export const isLikely = (value) => least <= value && value <= most;

/** @param {number} value */
export const formatGrams = (value) => `${Number(value.toFixed(2)) === value ? value.toFixed(2) : value} g`;

/** @param {import("./figures.js").Figure} figure @param {number} value */
export function preview(figure, value) {
  const over = figure.limit !== null && value > figure.limit;
  const against = figure.limit === null ? "" : `: ${over ? "over" : "within"} the ${formatGrams(figure.limit)} limit`;
  return { tone: over ? "bad" : "good", text: `${figure.label} weighs ${formatGrams(value)}${against}.`, weight: formatGrams(value) };
}
