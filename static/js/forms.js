// Small helps for every page. Each form works without them.

function say(form, text) {
  form.querySelector("[data-unsent]")?.remove();
  const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent: text });
  notice.dataset.unsent = "";
  notice.setAttribute("role", "alert");
  form.prepend(notice);
  notice.scrollIntoView({ block: "center" });
}

async function serverAnswers() {
  try {
    return (await fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout?.(6000) })).ok;
  } catch {
    return false;
  }
}

// On poor Wi-Fi a plain submit ends on the browser's error page. Asking the server first keeps the form on screen.
const cleared = new WeakSet();
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-keep-if-unsent]") || cleared.delete(form)) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const reachable = await serverAnswers();
  form.ariaBusy = null;
  if (!reachable) return say(form, "Not sent: there is no connection. What you typed is still here, so try again.");
  cleared.add(form);
  form.requestSubmit(event.submitter);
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
