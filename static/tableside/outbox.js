// Taps on their way to the server. Each is stored before it is sent and kept until the server has answered for it.
// Every request starts with the oldest tap, and the server knows a tap by its key: so they arrive once and in order.

import { newKey } from "./chance.js";
import { isSettled } from "./projection.js";
import { ask } from "./server.js";
import { recall, remember } from "./storage.js";

const POLL_MS = 2000;
const QUIET_POLL_MS = 5000;
const BATCH = 100;
const TROUBLES = { 400: "refused", 401: "signed-out", 403: "signed-out", 404: "refused", 409: "refused" };

export class Outbox {
  constructor(setup, time, onChange) {
    Object.assign(this, { setup, time, onChange, trouble: "", busy: false, errand: null });
    this.phone = recall(`phone:${setup.user}`) ?? newKey();
    remember(`phone:${setup.user}`, this.phone);
    this.open();
  }

  // A page that the browser kept from earlier is older than what we have stored.
  open() {
    const { book } = this.setup;
    if (book.now <= (recall(this.setup.name)?.book.now ?? 0)) return;
    this.time.agreeWith(book.now, this.time.now() - Math.ceil(performance.now()));
    this.change({ book });
  }

  // Read afresh each time: another tab on this phone may have added to it.
  get stored() {
    return { book: this.setup.book, waiting: [], refused: [], ...recall(this.setup.name, {}) };
  }

  change(changes) {
    remember(this.setup.name, { ...this.stored, ...changes });
  }

  start() {
    const sync = () => this.sync();
    setInterval(() => this.isDue() && sync(), POLL_MS);
    addEventListener("online", sync);
    addEventListener("storage", () => this.onChange());
    document.addEventListener("visibilitychange", sync);
    sync();
  }

  // Only a follower is waiting for news, so other phones ask less often.
  isDue() {
    const { book, waiting } = this.stored;
    if (waiting.length || this.trouble) return true;
    const expectsNothing = book.phase === "sent" ? book.standing?.status === "confirmed" : this.holds(book);
    return !document.hidden && (!expectsNothing || this.time.now() - book.now >= QUIET_POLL_MS);
  }

  holds({ keeper }) {
    return keeper?.phone === this.phone && !keeper.handed_over;
  }

  // Until somebody taps, and once it has been handed over, the book is there for the taking.
  mayTap(book) {
    const { keeper } = book;
    return !isSettled(book) && (!keeper || (keeper.phone === this.phone) !== keeper.handed_over);
  }

  tap(details) {
    const { book, waiting } = this.stored;
    const team = this.setup.book.teams?.[details.side];
    this.change({ waiting: [...waiting, { ...details, team, key: newKey(), at: this.time.now(), turn: book.turn }] });
    this.onChange();
    this.sync();
  }

  passBook(action) {
    this.runErrand(this.setup.urls.keeper, { phone: this.phone, action });
  }

  // An errand goes after the waiting taps, but is never stored for later: by then it might not be wanted.
  runErrand(url, body) {
    this.errand = { url, body };
    this.sync();
  }

  dismissRefused() {
    this.change({ refused: [] });
    this.onChange();
  }

  async sync() {
    if (this.busy) return;
    this.busy = true;
    const taps = this.stored.waiting.slice(0, BATCH);
    try {
      await this.exchange(taps);
      this.trouble = "";
    } catch (error) {
      this.fail(error, taps);
    }
    this.busy = false;
    this.onChange();
    if (!this.trouble && (this.stored.waiting.length || this.errand)) this.sync();
  }

  async exchange(taps) {
    const askedAt = this.time.now();
    const book = await this.request(taps);
    this.time.agreeWith(book.now, askedAt);
    this.settle(taps, book.refused, { book });
    // The committee has edited the game, so the names on this page are on the wrong buttons.
    if (JSON.stringify(book.teams) !== JSON.stringify(this.setup.book.teams)) location.reload();
  }

  async request(taps) {
    const { urls, csrf } = this.setup;
    if (taps.length) return ask(urls.taps, { phone: this.phone, taps }, csrf);
    const { errand } = this;
    this.errand = null;
    if (errand) await ask(errand.url, errand.body, csrf);
    return ask(urls.book);
  }

  settle(taps, refusals, changes = {}) {
    const { waiting, refused } = this.stored;
    const reasons = new Map(refusals.map(({ key, reason }) => [key, reason]));
    const sent = new Set(taps.map((tap) => tap.key));
    const turnedDown = waiting.filter((tap) => reasons.has(tap.key));
    this.change({
      ...changes,
      waiting: waiting.filter((tap) => !sent.has(tap.key)),
      refused: [...refused, ...turnedDown.map((tap) => ({ ...tap, reason: reasons.get(tap.key) }))],
    });
  }

  fail(error, taps) {
    this.errand = null;
    this.reason = error.status === 404 ? "This game has been taken off the schedule." : error.message;
    this.trouble = TROUBLES[error.status] ?? "offline";
    // Sending these again would get the same answer, and hold up every later tap.
    if (this.trouble === "refused") this.settle(taps, taps.map(({ key }) => ({ key, reason: this.reason })));
  }
}

// A friendly is stored on this phone alone. The server is shown the whole game, does the sums and keeps nothing.
export class FriendlyOutbox extends Outbox {
  open() {
    if (!recall(this.setup.name)) this.restart();
  }

  restart() {
    this.change({ book: this.setup.book, waiting: [], refused: [], counted: [] });
  }

  async exchange(taps) {
    if (!taps.length) return;
    const shown = [...this.stored.counted, ...taps];
    const book = await ask(this.setup.urls.taps, { lengths: this.setup.lengths, taps: shown });
    const restarted = this.stored.waiting[0]?.key !== taps[0].key;
    const counted = shown.filter((tap) => !book.refused.some(({ key }) => key === tap.key));
    if (!restarted) this.settle(taps, book.refused, { book, counted });
  }
}
