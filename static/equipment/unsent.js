// The readiness page sends whatever a station on this device left waiting.

import { Outbox } from "./outbox.js";

const RETRY_MS = 3000;
const notice = document.getElementById("unsent");
const outbox = new Outbox(notice.dataset.csrf);
const count = (items) => `${items.length} ${items.length === 1 ? "entry" : "entries"}`;

function show(wasWaiting) {
  const [waiting, refused] = [outbox.waiting(), outbox.refused()];
  const teams = [...new Set(refused.map((item) => item.team))].join(", ");
  notice.textContent = [
    waiting.length && `Waiting on this device, and not shown below: ${count(waiting)}.`,
    wasWaiting && !waiting.length && "What was waiting on this device has been sent. Reload to see it.",
    refused.length && `Not saved: ${count(refused)}. Open ${teams} to see why.`,
  ].filter(Boolean).join(" ");
  notice.hidden = !notice.textContent;
}

show(false);
while (outbox.waiting().length) {
  await outbox.sendTheRest();
  show(true);
  await new Promise((resume) => setTimeout(resume, RETRY_MS));
}
