/** A stopwatch. Its owner says when it runs. */
export class Clock {
  /** @type {number | null} */
  #since = null;
  #banked;

  /** @param {number} elapsed milliseconds already played */
  constructor(elapsed) {
    this.#banked = elapsed;
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} running */
  run(running) {
    this.#banked = this.elapsed;
    this.#since = running ? performance.now() : null;
  }
}
