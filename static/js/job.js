// Moves a job's progress bar, then shows the job's result or starts its download.

import { find, setText } from "./dom.js";
import { Poller } from "./poll.js";
import { requestJson } from "./request.js";

const card = find("[data-job]");
/** @type {number | null} */
let pauseMs = 500;

/** @param {boolean} succeeded */
function finish(succeeded) {
  pauseMs = null;
  if (!succeeded || !card.querySelector("[data-ready]")) return location.reload();
  find("[data-working]").hidden = true;
  find("[data-ready]").hidden = false;
  find("[data-ready] a").click();
}

async function checkProgress() {
  /** @type {import("./request.js").Reply<{ state: string, step: string, percent: number }>} */
  const { trouble, data: job } = await requestJson(card.dataset.job ?? "", { mustHave: "state" });
  if (trouble === "refused") return finish(false);
  find("[data-offline]").hidden = Boolean(job);
  pauseMs = job ? 500 : 2000;
  if (!job) return;
  if (job.state === "done" || job.state === "failed") return finish(job.state === "done");
  setText(find("[data-step]"), job.step);
  find("progress").setAttribute("value", String(job.percent));
}

new Poller({ task: checkProgress, pauseMs: () => pauseMs, whileHidden: true }).run();
