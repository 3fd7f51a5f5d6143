// Shows the matching rules while a word is being typed. The server does the searching, and the form works without this.

import { find, setText } from "../js/dom.js";
import { requestPage } from "../js/request.js";
import { swapContents } from "../js/swap.js";

const PAUSE_MS = 200;
const form = find(".rule-search");
/** @type {HTMLInputElement} */
const box = find("#q");
let timer = 0;

async function search() {
  clearTimeout(timer);
  const query = box.value;
  const address = location.pathname + (query.trim() ? `?${new URLSearchParams({ q: query })}` : "");
  const { trouble, reason, data: page } = await requestPage(address, { mustHave: "#rules" });
  if (box.value !== query) return;
  if (trouble !== "") return setText(find("#found"), `${reason} These are the rules that were already on the page.`);
  for (const id of ["#found", "#rules"]) swapContents(find(id), find(id, page));
  history.replaceState(null, "", address);
  if (scrollY > form.offsetHeight * 4) scrollTo(0, 0);
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE_MS);
});

// Leaving the page with no connection would lose the rules that are on it.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
