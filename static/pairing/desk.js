// Checks teams in without a page load, so that a queue at the door is one tap each. The forms work without it.

const PATIENCE_MS = 10000;
let queue = Promise.resolve();
let waiting = 0;

function redraw(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const [desk, fresh] = [document, page].map((each) => each.getElementById("desk"));
  // Signed out, or refused: the server's own page says why.
  if (!fresh) return location.reload();
  const chosen = desk.querySelector("#pair :checked")?.value;
  for (const radio of fresh.querySelectorAll("#pair [type=radio]")) if (chosen) radio.checked = radio.value === chosen;
  for (const open of desk.querySelectorAll("details[open]")) fresh.querySelector(`#${open.id}`)?.setAttribute("open", "");
  fresh.querySelector("#door .page-head")?.after(...page.querySelectorAll("main > .notice.error"));
  const focused = document.activeElement.id;
  const top = () => document.getElementById("door")?.getBoundingClientRect().top ?? 0;
  const before = top();
  desk.replaceWith(fresh);
  // News above the door must not move the tiles from under a finger.
  scrollBy(0, top() - before);
  document.getElementById(focused)?.focus({ preventScroll: true });
}

function toggle(tile) {
  const here = tile.getAttribute("aria-pressed") !== "true";
  tile.setAttribute("aria-pressed", here);
  tile.name = here ? "out" : "in";
}

function sayNotSent(button) {
  const name = button.querySelector("strong")?.textContent ?? "That";
  const text = `${name} was not saved: there is no connection. Try again.`;
  const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent: text });
  notice.setAttribute("role", "alert");
  button.form.before(notice);
}

async function send(form, button, body) {
  try {
    const response = await fetch(form.action, { method: "POST", body, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    const html = await response.text();
    if (waiting === 1) redraw(html);
  } catch {
    if (button.matches(".tile")) toggle(button);
    sayNotSent(button);
  } finally {
    waiting -= 1;
  }
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (form.matches("[data-in-place]") && button) {
    event.preventDefault();
    const body = new URLSearchParams([...new FormData(form), [button.name, button.value]]);
    if (button.matches(".tile")) toggle(button);
    waiting += 1;
    queue = queue.then(() => send(form, button, body));
  } else if (form.matches("[data-after-taps]") && waiting) {
    // Pairing must see the last coach who was tapped. By then the form has been drawn again.
    event.preventDefault();
    const place = [...form.querySelectorAll("button")].indexOf(button);
    await queue;
    document.getElementById(form.id)?.querySelectorAll("button")[place]?.click();
  }
});
