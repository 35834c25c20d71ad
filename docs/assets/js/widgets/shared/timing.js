// Things that take time: waiting for a pause, and animation.

/** @type {(action: () => void, delay: number) => () => void} */
export function debounce(action, delay) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}

/** Eases some numbers to new values. Under reduced motion, it jumps there. */
export class Glider {
  running = false;
  #request = 0;

  /**
   * @type {(from: number[], to: number[], show: (now: number[]) => void,
   *   seconds?: number) => void}
   */
  start(from, to, show, seconds = 0.7) {
    this.stop();
    const began = performance.now();
    const jump = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const frame = () => {
      const elapsed = (performance.now() - began) / 1000;
      const t = jump || elapsed >= seconds ? 1 : elapsed / seconds;
      const left = 1 - t * t * (3 - 2 * t);
      this.running = t < 1;
      if (this.running) this.#request = requestAnimationFrame(frame);
      show(to.map((end, j) => end + (from[j] - end) * left));
    };
    frame();
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.running = false;
  }
}
