// Stepping through a layer: a search as it spreads, a route, a table, the frames of a simulation.

import { byId, element } from "../dom.js";
import { ask } from "../engine.js";
import { results, state } from "../state.js";
import { fetchLabels, oneAtATime } from "./questions.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const LONGEST_SHOW_MS = 12_000;
const slider = byId("step");

/** @param {import("./surface.js").Surface} surface */
export function startPlayback(surface) {
  let timer = 0;
  const playable = () => results.now.picture?.layers.filter((layer) => layer.playable) ?? [];
  const current = () => playable().find((layer) => layer.name === byId("playback-layer").value);
  const lastStep = () => (current()?.steps ?? 0) - 1;

  function pause() {
    clearInterval(timer);
    timer = 0;
    byId("play-pause").textContent = "Play back";
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    const layer = current();
    if (!layer || lastStep() < 0) return;
    layer.step = Math.max(0, Math.min(lastStep(), wanted));
    slider.value = String(layer.step);
    if (layer.kind === "marks" || layer.kind === "route")
      surface.reveal([layer.data[2 * layer.step], layer.data[2 * layer.step + 1]]);
    surface.redraw();
    showStep();
  }

  // Steps that pass while Python is busy with an earlier one are skipped.
  const showStep = oneAtATime(async () => {
    const [{ picture }, layer] = [results.now, current()];
    if (!picture || layer?.step === undefined) return;
    const at = { picture: picture.id, layer: picture.layers.indexOf(layer), step: layer.step };
    const frame = layer.kind === "frames" ? await ask("frame", at) : null;
    await fetchLabels(frame, surface.viewport());
    const caption = await ask("caption", at);
    if (current() !== layer || layer.step === undefined) return;
    results.set({ frame });
    byId("caption").textContent = caption;
  });

  /** Show the chosen layer whole, switching it on if need be. */
  function rewind(switchOn = false) {
    const layer = current();
    pause();
    for (const other of playable()) other.step = undefined;
    results.set({ frame: null });
    byId("caption").textContent = "";
    slider.max = String(Math.max(0, lastStep()));
    slider.value = layer?.kind === "frames" && results.now.editing ? "0" : slider.max;
    for (const id of ["step", "step-back", "step-on", "play-pause"])
      byId(id).disabled = !layer?.shown;
    surface.redraw();
    if (switchOn && layer && !layer.shown) {
      state.set({ layers: { ...state.now.layers, [layer.name]: true } });
    }
  }

  const stepTo = (/** @type {number} */ step) => {
    pause();
    goTo(step);
  };
  slider.oninput = () => stepTo(Number(slider.value));
  byId("step-back").onclick = () => stepTo(Number(slider.value) - 1);
  byId("step-on").onclick = () => stepTo((current()?.step ?? -1) + 1);
  byId("playback-layer").onchange = () => rewind(true);
  byId("play-pause").onclick = () => {
    if (timer) return pause();
    const last = lastStep();
    const tick = reducedMotion.matches ? 1000 : Math.max(50, Math.min(600, LONGEST_SHOW_MS / last));
    const stride = Math.ceil((last * tick) / LONGEST_SHOW_MS) || 1;
    if (Number(slider.value) >= last) goTo(0);
    byId("play-pause").textContent = "Pause";
    timer = setInterval(() => {
      goTo(Number(slider.value) + stride);
      if (Number(slider.value) >= last) pause();
    }, tick);
  };

  results.watch(["picture"], () => {
    const [select, layers] = [byId("playback-layer"), playable()];
    const kept = layers.find((layer) => layer.name === select.value && layer.shown);
    select.replaceChildren(...layers.map(({ name }) => element("option", { value: name }, name)));
    select.value = (kept ?? layers.findLast((layer) => layer.shown) ?? layers[0])?.name ?? "";
    byId("playback").hidden = !layers.length;
    rewind();
  });
}
