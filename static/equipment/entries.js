// Inspection entries that this device has not sent yet, or that the server refused. They are saved in localStorage,
// one key each, so that two tabs never overwrite each other. Devices hold entries from earlier releases: keep the shape.

import { Outbox, randomHex } from "../js/outbox.js";
import { requestJson } from "../js/request.js";
import { Store } from "../js/storage.js";

/**
 * @typedef {{ action: string, check?: string, reading?: string, note?: string, confirmed?: boolean, players?: string }} EntryFields
 * @typedef {{ tone: string, text: string, check: string, ids: number[], team?: string, weight?: string }} EntryDisplay
 * @typedef {EntryDisplay & { url: string, entry: EntryFields & { key: string, made_at: number }, refusal?: string }} SavedEntry
 * @typedef {{ key: string, saved: boolean, failed: boolean, text: string }} Receipt
 * @typedef {{ receipts: Receipt[], now: number, stamp?: string, html?: string }} SyncAnswer
 */

const BATCH_SIZE = 50;
const store = new Store("buzzboard.inspection.");
let items = store
  .savedNames()
  .flatMap((key) => store.get(key, /** @type {SavedEntry[]} */ ([])))
  .filter((item) => item.entry)
  .sort((a, b) => a.entry.made_at - b.entry.made_at);
let lastMadeAt = items.at(-1)?.entry.made_at ?? 0;
let clockOffset = 0;

/** Entries are ordered by when they were typed, and a device's own clock may be hours off. @param {number} serverTime */
export function setClock(serverTime) {
  clockOffset = serverTime - Date.now();
}

/** @param {string} url The team's sync address. @param {EntryFields} fields @param {EntryDisplay} display */
export function addEntry(url, fields, display) {
  lastMadeAt = Math.max(lastMadeAt + 1, Date.now() + clockOffset);
  const key = randomHex(16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  const item = { url, entry: { ...fields, key, made_at: lastMadeAt }, ...display };
  items.push(item);
  store.set(key, item);
  return item;
}

/** @param {SavedEntry} item */
export function removeEntry(item) {
  items = items.filter((other) => other !== item);
  store.set(item.entry.key, null);
}

/** @param {SavedEntry} item @param {string} refusal */
const markRefused = (item, refusal) => store.set(item.entry.key, Object.assign(item, { refusal }));

/** @param {string} [url] One team's, or else every team's. */
export const waitingEntries = (url) => items.filter((item) => !item.refusal && (!url || item.url === url));

/** @param {string} [url] */
export const refusedEntries = (url) => items.filter((item) => item.refusal && (!url || item.url === url));

/**
 * @param {string} url
 * @param {{ stamp?: () => string, onAnswer?: (answer: SyncAnswer) => void, onChange?: () => void }} [station]
 * @returns {Outbox<SavedEntry, SyncAnswer>}
 */
export function outboxFor(url, { stamp, onAnswer, onChange } = {}) {
  return new Outbox({
    waiting: () => waitingEntries(url),
    batchSize: BATCH_SIZE,
    async send(batch) {
      const address = new URL(url, location.href);
      address.searchParams.set("stamp", stamp?.() ?? "");
      const fields = new URLSearchParams({ entries: JSON.stringify(batch.map((item) => item.entry)) });
      const reply = await requestJson(address.href, { fields: batch.length ? fields : undefined, mustHave: "receipts" });
      const isGone = reply.trouble === "refused" && reply.response?.status === 404;
      return isGone ? { ...reply, reason: "This team or gameday has been removed." } : reply;
    },
    onAnswer(batch, /** @type {SyncAnswer} */ answer) {
      for (const item of batch) {
        const receipt = answer.receipts.find(({ key }) => key === item.entry.key);
        if (receipt?.saved) removeEntry(item);
        else if (receipt) markRefused(item, receipt.text);
      }
      setClock(answer.now);
      onAnswer?.(answer);
    },
    onRefusal: (batch, reason) => batch.forEach((item) => markRefused(item, reason)),
    onChange,
  });
}

/** Sends what earlier pages left unsent. @param {string} [exceptUrl] The team whose station is open. */
export async function sendLeftovers(exceptUrl) {
  for (const url of new Set(waitingEntries().map((item) => item.url))) {
    if (url !== exceptUrl) await outboxFor(url).flush();
  }
}
