// The one poll of the gameday page and the TV. It brings the live scores, and a stamp that says when to redraw the rest.

import { find } from "../js/dom.js";
import { Poller, roughly } from "../js/poll.js";
import { requestJson, requestPage } from "../js/request.js";
import { swap } from "../js/swap.js";
import { drawLiveScores, setLiveScores } from "../tableside/live-scores.js";

const POLL_MS = 3000;
const FAILURES_TOLERATED = 2;
const PART = "[data-pulse]";
let failures = 0;

/** Returns whether the page is now up to date. */
async function refresh() {
  const part = find(PART);
  /** @type {import("../js/request.js").Reply<{ stamp: string, games: import("../tableside/live-scores.js").LiveScore[] }>} */
  const { data: pulse } = await requestJson(`${part.dataset.pulse}?live`, { mustHave: "stamp", anonymous: true });
  if (!pulse) return false;
  setLiveScores(pulse.games);
  if (pulse.stamp === part.dataset.stamp) return true;
  const page = await requestPage(`${location.pathname}?part`, { mustHave: PART });
  if (page.trouble !== "") return false;
  swap(part, find(PART, page.data));
  drawLiveScores();
  return true;
}

async function poll() {
  failures = (await refresh()) ? 0 : failures + 1;
  document.querySelector("[data-out-of-touch]")?.toggleAttribute("hidden", failures <= FAILURES_TOLERATED);
}

new Poller({ task: poll, pauseMs: () => roughly(POLL_MS) }).run();
