// Asking Python about the picture on show.

import { ask } from "../engine.js";
import { sayError } from "../messages.js";
import { LABELS_FROM } from "./grids.js";

/**
 * Get the texts of a picture's labels for the cells in view, if they are large enough to read.
 * @param {import("../types.js").Picture | null} picture
 * @param {import("./viewport.js").Viewport} view
 * @returns {Promise<boolean>} Whether there were any to get.
 */
export async function fetchLabels(picture, { cell, top, left, bottom, right }) {
  if (!picture || cell < LABELS_FROM) return false;
  const labels = picture.layers.filter(({ kind, shown }) => kind === "labels" && shown);
  for (const layer of labels) {
    layer.texts = await ask("labels", {
      picture: picture.id,
      layer: picture.layers.indexOf(layer),
      box: [top - 2, left - 2, bottom + 2, right + 2],
    });
  }
  return labels.length > 0;
}

/**
 * Make a job run one at a time, and once more if it was called meanwhile.
 * @param {() => Promise<void>} job
 */
export function oneAtATime(job) {
  let [running, again] = [false, false];
  return async () => {
    again = true;
    if (running) return;
    running = true;
    while (again) {
      again = false;
      // Any other failure is Python's own, and the engine reports that.
      await job().catch((error) => error.line && sayError("picture", error));
    }
    running = false;
  };
}
