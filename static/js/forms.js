// Small helps for every page. Each form works without them.

function say(form, text) {
  form.querySelector("[data-unsent]")?.remove();
  const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent: text });
  notice.dataset.unsent = "";
  notice.setAttribute("role", "alert");
  form.prepend(notice);
  notice.scrollIntoView({ block: "center" });
}

const SEND_AGAIN = "What you typed is still here, and it is safe to send it again.";
const LONGEST_WAIT_MS = 20_000;

function post(form, button) {
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  return fetch(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href, {
    method: "POST",
    body: form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields),
    headers: { "X-Keeps-Form": "1" },
    signal: AbortSignal.timeout?.(LONGEST_WAIT_MS),
  });
}

// Signing in again, in another tab, gives the browser a new CSRF token.
async function renewToken(form) {
  const page = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout?.(LONGEST_WAIT_MS) });
  const fresh = new DOMParser().parseFromString(await page.text(), "text/html").querySelector("[name=csrfmiddlewaretoken]");
  if (fresh) form.elements.csrfmiddlewaretoken.value = fresh.value;
}

async function send(form, button) {
  const answer = await post(form, button);
  if (answer.status !== 403 || answer.headers.has("X-Signed-Out")) return answer;
  await renewToken(form);
  return post(form, button);
}

function goTo(address) {
  const next = new URL(address, location.href);
  if (next.pathname + next.search !== location.pathname + location.search) return location.assign(next);
  // Otherwise the browser would only scroll to the #fragment.
  history.replaceState(null, "", "?sent");
  location.replace(next);
}

// On poor Wi-Fi a plain submit ends on the browser's error page, so these forms are sent from here.
const unscripted = new WeakSet();
document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented || !form.matches("[data-keep-if-unsent]") || unscripted.delete(form)) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const answer = await send(form, button).catch(() => null);
  if (answer?.status === 204) return goTo(answer.headers.get("Location"));
  if (answer?.redirected) return goTo(answer.url);
  form.removeAttribute("aria-busy");
  if (!answer) return say(form, `Not sent: there is no connection. ${SEND_AGAIN}`);
  if (answer.status >= 500) return say(form, `Not sent: the site is not answering. ${SEND_AGAIN}`);
  if (answer.headers.has("X-Signed-Out")) return say(form, `Not sent: this device is signed out. Sign in, in another tab. ${SEND_AGAIN}`);
  // Nothing was stored, and the server has a page that says why: the browser asks for it in the usual way.
  unscripted.add(form);
  form.requestSubmit(button);
});

// The Back button can bring a page back just as it was left.
addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.removeAttribute("aria-busy");
});

// <button data-copy="id-of-a-field" hidden>
for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    // The clipboard API is missing on a hall's plain-HTTP address; this works everywhere.
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
}

// <button data-print hidden>
for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}
