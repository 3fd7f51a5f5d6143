// Shows the answers while a word is being typed. The server does the searching, and the form works without this.

const PAUSE_MS = 200;
const box = document.getElementById("q");
let timer;

async function lookUp(query) {
  const address = location.pathname + (query.trim() ? `?${new URLSearchParams({ q: query })}` : "");
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (box.value !== query) return;
  for (const id of ["found", "rules"]) document.getElementById(id).replaceChildren(...page.getElementById(id).childNodes);
  history.replaceState(null, "", address);
  if (scrollY > box.form.offsetHeight * 4) scrollTo(0, 0);
}

function show() {
  clearTimeout(timer);
  lookUp(box.value).catch(() => {
    document.getElementById("found").textContent = "There is no connection, so these are the rules that were already here.";
  });
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE_MS);
});

// Leaving the page with no connection would lose the rules that are on it.
box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  show();
});
