// Ties a code editor to a part of the state, the first time that its view opens.

import { byId } from "../dom.js";
import { sayError } from "../messages.js";
import { results, state } from "../state.js";

/**
 * @param {"code" | "definition"} key Also the id of the editor's place.
 * @param {import("../types.js").View} view
 * @param {{label: string, hint: string, onRun: () => void}} options
 */
export function editorInView(key, view, options) {
  let loading = false;
  state.watch(["view"], async () => {
    if (loading || state.now.view !== view) return;
    loading = true;
    try {
      const { createEditor } = await import("./code-editor.js");
      const onChange = (/** @type {string} */ text) => state.set({ [key]: text });
      const editor = createEditor(byId(key), { ...options, onChange });
      editor.startWith(state.now[key]);
      state.watch([key, "opening"], (before) => {
        if (before.opening === state.now.opening) editor.replaceWith(state.now[key]);
        else editor.startWith(state.now[key]);
      });
      if (key !== "definition") return;
      // A line's number means nothing once the file has been changed.
      const mark = () =>
        editor.markLine(state.now.definition === results.now.approved ? results.now.faultyLine : 0);
      results.render(["faultyLine", "approved"], mark);
      state.watch(["definition", "opening"], mark);
    } catch {
      loading = false;
      sayError(
        "editor",
        new Error("The editor could not be loaded. Reload the page to try again."),
      );
    }
  });
}
