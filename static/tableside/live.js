// Polls for live scores on a game's own page. The gameday page and the TV get theirs from pages/refresh.js.

import { find } from "../js/dom.js";
import { Poller, roughly } from "../js/poll.js";
import { requestJson } from "../js/request.js";
import { setLiveScores } from "./live-scores.js";

const WHILE_LIVE_MS = 3000;
const WHILE_QUIET_MS = 5000;
let anyLive = false;

async function poll() {
  /** @type {import("../js/request.js").Reply<{ games: import("./live-scores.js").LiveScore[] }>} */
  const { data } = await requestJson(find("[data-live-scores]").dataset.liveScores ?? "", { mustHave: "games", anonymous: true });
  if (!data) return;
  anyLive = data.games.some((game) => game.live);
  setLiveScores(data.games);
}

new Poller({ task: poll, pauseMs: () => roughly(anyLive ? WHILE_LIVE_MS : WHILE_QUIET_MS) }).run();
