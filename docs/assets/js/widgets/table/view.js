// The half of the figure `table` that shows a fit, and runs descent on it.

import { choiceField } from "../shared/controls.js";
import { fill, fixed, number, significant } from "../shared/format.js";
import { Plot } from "../shared/plot.js";
import { Glider } from "../shared/timing.js";
import { drawLines, drawPoints } from "./charts.js";
import { rateFor } from "./descent.js";

/** @typedef {import("./prepared.js").Prepared} Fit */
/** @typedef {import("../shared/controls.js").Settings & {maxSteps: number}} Settings */

const SECONDS = 3; // that a descent takes on screen

export class FitView {
  /** @type {Fit | undefined} */
  fit;
  #standardised = false;
  #glider = new Glider();

  /**
   * @param {Record<string, HTMLElement>} parts
   * @param {Settings} settings
   * @param {(words: string) => void} announce
   */
  constructor(parts, settings, announce) {
    this.parts = parts;
    this.settings = settings;
    this.announce = announce;
    const redraw = () => this.show(this.fit);
    this.plots = [parts.points, parts.residuals].map((element) =>
      new Plot(element, redraw, 5)
    );
    choiceField(parts.scale, (scale) => {
      this.#standardised = scale === "standard";
      this.#rewind();
    })("raw");
    parts.run.onclick = () => this.fit && this.#descend(this.fit);
  }

  /** @param {Fit | undefined} fit */
  show(fit) {
    const { parts, plots, settings: { labels, language } } = this;
    this.fit = fit;
    parts.fitted.hidden = !fit;
    if (fit) {
      drawPoints(plots, fit, labels.residual, language);
      parts.theta0.textContent = significant(fit.theta[0], 6);
      parts.theta1.textContent = significant(fit.theta[1], 6);
      parts.r2.textContent = Number.isNaN(fit.r2) ? "—" : fixed(fit.r2, 4);
    }
    this.#rewind();
  }

  #rewind() {
    this.#glider.stop();
    if (!this.fit) return;
    const limit = this.#standardised ? 2 : this.fit.limit;
    this.parts.limit.textContent = significant(limit, 4);
    this.#showStep(this.fit, "ready", 0);
  }

  /** @type {(fit: Fit, kind: string, step: number, theta?: number[]) => void} */
  #showStep(fit, kind, step, theta) {
    const { verdict } = this.parts;
    drawLines(this.plots[0], fit, theta);
    verdict.dataset.kind = kind;
    verdict.textContent = fill(this.settings.labels[kind], {
      alpha: significant(rateFor(fit, this.#standardised), 2),
      step: number(step),
    });
    if (kind === "arrived" || kind === "slow") {
      this.announce(verdict.textContent);
    }
  }

  /** @param {Fit} fit */
  #descend(fit) {
    const { lines, arrived } = this.#standardised ? fit.standardised : fit.raw;
    const last = lines.length - 1, outcome = arrived ? "arrived" : "slow";
    this.#glider.start([0], [last], ([place]) => {
      const { step, theta } = lines[Math.floor(place)];
      this.#showStep(fit, place < last ? "going" : outcome, step, theta);
    }, SECONDS);
  }
}
