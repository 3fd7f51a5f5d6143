// The readiness page sends whatever a station on this device left unsent.

import { find } from "../js/dom.js";
import { Poller } from "../js/poll.js";
import { refusedEntries, sendLeftovers, waitingEntries } from "./entries.js";

const RETRY_MS = 3000;
const notice = find("#unsent");
const hadWaiting = waitingEntries().length > 0;
/** @param {unknown[]} items */
const count = (items) => `${items.length} ${items.length === 1 ? "entry" : "entries"}`;

function show() {
  const [waiting, refused] = [waitingEntries(), refusedEntries()];
  const teams = [...new Set(refused.map((item) => item.team))].join(", ");
  notice.textContent = [
    waiting.length && `Waiting on this device, and not shown below: ${count(waiting)}.`,
    hadWaiting && !waiting.length && "What was waiting on this device has been sent. Reload to see it.",
    refused.length && `Not saved: ${count(refused)}. Open ${teams} to see why.`,
  ].filter(Boolean).join(" ");
  notice.hidden = !notice.textContent;
}

show();
new Poller({ task: () => sendLeftovers().then(show), pauseMs: () => (waitingEntries().length ? RETRY_MS : null), whileHidden: true }).run();
