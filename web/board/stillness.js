// Keeps the board where it is on the screen while someone works on it, whatever changes size.

import { byId } from "../dom.js";

const AT_THE_BOARD = "#stage, #tool-list, #explanation, #play-controls";

/** @param {import("./surface.js").Surface} surface */
export function keepBoardStill(surface) {
  const placeInPage = () => byId("stage").getBoundingClientRect().top + scrollY;
  let place = 0;
  const hold = (/** @type {boolean} */ held) => {
    surface.held = held;
    place = placeInPage();
    // The browser's own anchoring may choose another element, and Safari has none.
    document.body.classList.toggle("board-held", held);
  };
  for (const type of ["pointerdown", "keydown"]) {
    const onUse = (/** @type {Event} */ { target }) =>
      hold(target instanceof Element && !!target.closest(AT_THE_BOARD));
    addEventListener(type, onUse, { capture: true });
  }
  // A phone's address bar changes the window's height as the page scrolls.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth || matchMedia("(pointer: fine)").matches) hold(false);
    width = innerWidth;
  });
  addEventListener("hashchange", () => hold(false));

  const observer = new ResizeObserver(() => {
    const [moved, scrolled] = [placeInPage() - place, scrollY];
    place += moved;
    if (!surface.held || Math.abs(moved) < 0.5) return;
    scrollBy(0, moved);
    const rest = moved - (scrollY - scrolled); // what a page at its end could not scroll
    if (Math.abs(rest) >= 1) surface.panBy(0, rest);
  });
  for (const part of document.querySelectorAll("body, header, .side > *, #board-panel > *")) {
    observer.observe(part);
  }
}
