// Inspection entries on their way to the server. Each stays on the device until the server has answered for it,
// and has a key of its own, so one that is sent twice is stored once.

const PREFIX = "buzzboard.inspection.";
const BATCH = 50;
const PATIENCE_MS = 10000;

// Where storage is blocked or full, entries still wait in memory.
export function safely(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

// One item for each entry, so that two tabs never write over each other.
const keep = (item) => safely((storage) => storage.setItem(PREFIX + item.entry.key, JSON.stringify(item)));

function stored() {
  const names = safely(Object.keys)?.filter((name) => name.startsWith(PREFIX)) ?? [];
  const items = names.map((name) => safely((storage) => JSON.parse(storage.getItem(name))));
  return items.filter((item) => item?.entry).sort((a, b) => a.entry.made_at - b.entry.made_at);
}

// crypto.randomUUID is missing on a hall's plain-HTTP address.
function newKey() {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export class Outbox {
  items = stored();
  #lastTime = this.items.at(-1)?.entry.made_at ?? 0;
  #clockError = 0;

  constructor(csrfToken) {
    this.csrfToken = csrfToken;
  }

  // Entries are ordered by when they were typed, and a device's own clock may be hours out.
  setClock(serverTime) {
    this.#clockError = serverTime - Date.now();
  }

  add(url, entry, shown) {
    this.#lastTime = Math.max(this.#lastTime + 1, Date.now() + this.#clockError);
    const item = { url, entry: { ...entry, key: newKey(), made_at: this.#lastTime }, ...shown };
    this.items.push(item);
    keep(item);
    return item;
  }

  drop(item) {
    this.items = this.items.filter((other) => other !== item);
    safely((storage) => storage.removeItem(PREFIX + item.entry.key));
  }

  waiting(url) {
    return this.items.filter((item) => !item.refusal && (!url || item.url === url));
  }

  refused(url) {
    return this.items.filter((item) => item.refusal && (!url || item.url === url));
  }

  // Sends what waits for one team, or else only asks for news. Resolves to the server's answer, or to
  // { trouble: "offline" | "signed-out" | "refused" }.
  async exchange(url, stamp = "") {
    const batch = this.waiting(url).slice(0, BATCH);
    const answer = await this.#ask(url, stamp, batch);
    for (const item of batch) {
      const receipt = answer.receipts?.find(({ key }) => key === item.entry.key);
      if (receipt?.saved) this.drop(item);
      else if (receipt || answer.trouble === "refused") keep(Object.assign(item, { refusal: receipt?.text ?? answer.detail }));
    }
    if (answer.now) this.setClock(answer.now);
    return answer;
  }

  // What an earlier page left behind, for other teams.
  async sendTheRest(except) {
    for (const url of new Set(this.waiting().map((item) => item.url))) {
      if (url !== except) await this.exchange(url);
    }
  }

  async #ask(url, stamp, batch) {
    const address = new URL(url, location);
    address.searchParams.set("stamp", stamp);
    // Signing in again in another tab changes the token, which the cookie follows and this page does not.
    const token = document.cookie.match(/(?:^|; )[\w-]*csrftoken=([^;]+)/)?.[1] ?? this.csrfToken;
    const body = new URLSearchParams({ entries: JSON.stringify(batch.map((item) => item.entry)) });
    const post = batch.length ? { method: "POST", headers: { "X-CSRFToken": token }, body } : {};
    try {
      const response = await fetch(address, { ...post, redirect: "manual", signal: AbortSignal.timeout?.(PATIENCE_MS) });
      if (response.type === "opaqueredirect" || response.status === 403) return { trouble: "signed-out" };
      if (response.status === 404) return { trouble: "refused", detail: "This team or gameday is no longer there." };
      if (response.status === 400) return { trouble: "refused", detail: (await response.json()).detail };
      return response.ok ? await response.json() : { trouble: "offline" };
    } catch {
      return { trouble: "offline" };
    }
  }
}
