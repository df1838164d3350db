// Ties a code editor to a text in the state, the first time that it is wanted.

import { byId } from "../dom.js";
import { sayError } from "../messages.js";
import { state } from "../state.js";

/** @typedef {import("./marks.js").Mark} Mark */
/** @typedef {ReturnType<typeof import("./code-editor.js").createEditor>} Editor */

/**
 * @typedef {object} Binding
 * @property {string} label
 * @property {string} hint
 * @property {() => void} onRun
 * @property {keyof import("../types.js").State} key The part of the state that holds the text.
 * @property {() => string} [read] For a text that is only a piece of that part.
 * @property {(text: string) => void} [write]
 */

export class BoundEditor {
  #id;
  #binding;
  /** @type {Editor | null} */
  #editor = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  #language = "python";
  /** The marks, and the text that they are about. */
  #marked = { text: "", marks: /** @type {Mark[]} */ ([]) };

  /**
   * @param {string} id Of the editor's place.
   * @param {Binding} binding
   */
  constructor(id, binding) {
    this.#id = id;
    this.#binding = binding;
    state.watch([binding.key, "opening"], (before) => {
      if (before.opening !== state.now.opening) return this.startAfresh();
      this.#editor?.replaceWith(this.#text);
      // Undoing a change makes the marks good again.
      if (this.#text === this.#marked.text) this.#showMarks();
    });
  }

  get #text() {
    return this.#binding.read?.() ?? String(state.now[this.#binding.key]);
  }

  /** Call it when the editor comes into view. */
  load() {
    this.#loading ??= this.#create().catch(() => {
      this.#loading = null;
      const text = "The editor could not be loaded. Reload the page to try again.";
      sayError("editor", new Error(text));
    });
    return this.#loading;
  }

  /** Show the text as another document, with an undo of its own. */
  startAfresh() {
    this.#editor?.startWith(this.#text);
    this.#showMarks();
  }

  /** @param {string} language */
  highlight(language) {
    this.#language = language;
    this.#editor?.highlight(language);
  }

  /**
   * @param {Mark[]} marks
   * @param {string} text What they are about. They are not put on any other text.
   */
  mark(marks, text) {
    this.#marked = { text, marks };
    this.#showMarks();
    if (marks.length && text === this.#text) this.#editor?.reveal(marks[0]);
  }

  /** @param {Mark} mark */
  async goTo(mark) {
    await this.load();
    this.#editor?.goTo(mark);
  }

  #showMarks() {
    this.#editor?.mark(this.#marked.text === this.#text ? this.#marked.marks : []);
  }

  async #create() {
    const { createEditor } = await import("./code-editor.js");
    const { key, write = (text) => state.set({ [key]: text }) } = this.#binding;
    this.#editor = createEditor(byId(this.#id), { ...this.#binding, onChange: write });
    this.#editor.startWith(this.#text);
    this.highlight(this.#language);
    this.mark(this.#marked.marks, this.#marked.text);
  }
}
