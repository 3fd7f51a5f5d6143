// What the station shows and sounds.

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const HEADLINES = { good: "Within the limit", bad: "Fails", warn: "Check that", info: "Noted" };
const TROUBLE = { offline: "No connection", "signed-out": "Signed out: sign in again in another tab" };
let audio;

// Writing the same text again would make a screen reader say it again.
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function showCurrent(figure, anyToWeigh) {
  write(byId("current-number"), figure?.label ?? "–");
  write(byId("current-about"), figure?.about ?? (anyToWeigh ? "Press Enter for the next to weigh." : "Nothing is left to weigh."));
  write(byId("current-remarks"), figure?.remarks ?? "");
  byId("open-figure").href = figure?.tile.href ?? "#figures";
}

export function showLatest({ tone, text, headline = HEADLINES[tone] }) {
  const latest = byId("latest");
  latest.className = `latest ${tone}`;
  if (latest.textContent !== `${headline} ${text}`) latest.replaceChildren(make("strong", { textContent: headline }), ` ${text}`);
}

export function showConnection(waiting, trouble) {
  const state = waiting ? `${waiting} waiting` : "All saved";
  write(byId("connection"), TROUBLE[trouble] ? `${TROUBLE[trouble]}. ${state}` : state);
  byId("connection").className = TROUBLE[trouble] ? "waiting" : "";
}

export function showRefused(items, dismiss) {
  const list = byId("refused");
  list.hidden = !items.length;
  if (list.children.length === items.length) return;
  list.replaceChildren(...items.map((item) => {
    const line = make("li");
    const button = make("button", { className: "quiet", textContent: "Dismiss", onclick: () => dismiss(item) });
    line.append(make("p", { textContent: `Not saved: “${item.text}” ${item.refusal}` }), button);
    return line;
  }));
}

// Leaves alone a part of the page in which somebody is typing. Says whether everything was replaced.
export function replaceParts(html) {
  const parts = [...new DOMParser().parseFromString(html, "text/html").body.children];
  const focused = document.activeElement;
  const free = parts.filter((part) => !(focused.matches("input") && byId(part.id).contains(focused)));
  for (const part of free) byId(part.id).replaceWith(part);
  if (!focused.isConnected) (byId(focused.id) ?? byId("reading")).focus({ preventScroll: true });
  return free.length === parts.length;
}

// The inspector's eyes are on the scale, not on the screen.
export function buzz() {
  if (!byId("sound").checked || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "square", frequency: 180 });
  tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.25);
}
