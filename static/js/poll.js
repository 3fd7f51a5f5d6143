// Runs a task again and again, with a pause after each run. It also runs when the network or the page comes back.

/** Varies a pause by a fifth, so that a hall full of phones does not ask at the same moment. @param {number} ms */
export const roughly = (ms) => ms * (0.8 + Math.random() * 0.4);

export class Poller {
  /** @type {number | undefined} */
  #timer;
  /** @type {symbol | null} */
  #currentRun = null;

  /**
   * @param {object} options
   * @param {(woken: boolean) => unknown} options.task `woken` is true unless the pause simply ran out.
   * @param {() => number | null} options.pauseMs Null for no next run.
   * @param {boolean} [options.whileHidden] Keeps running in a background tab.
   */
  constructor(options) {
    this.options = options;
    const wake = () => options.pauseMs() !== null && this.run();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  /** Runs the task now, unless it is already running. */
  async run(woken = true) {
    if (this.#currentRun) return;
    this.cancel();
    const run = (this.#currentRun = Symbol());
    try {
      if (this.options.whileHidden || !document.hidden) await this.options.task(woken);
    } finally {
      if (this.#currentRun === run) this.schedule();
    }
  }

  /** Starts the pause over. */
  schedule() {
    this.cancel();
    const ms = this.options.pauseMs();
    if (ms !== null) this.#timer = setTimeout(() => this.run(false), ms);
  }

  /** Calls off the next run, including the one that a running task would lead to. */
  cancel() {
    clearTimeout(this.#timer);
    this.#currentRun = null;
  }
}
