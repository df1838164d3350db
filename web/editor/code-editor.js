// CodeMirror, which is loaded only when a view needs it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { marks, positionOf, setMarks } from "./marks.js";

/** @typedef {import("./marks.js").Mark} Mark */
/** @typedef {import("@codemirror/state").Extension} Extension */

const highlighting = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.bool, tags.null, tags.standard(tags.typeName), tags.meta],
    color: "var(--code-keyword)",
  },
  { tag: [tags.string, tags.number], color: "var(--code-literal)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--text) !important" },
  ".cm-gutters": { background: "var(--page) !important", border: "none !important" },
  ".cm-gutterElement, .cm-placeholder": { color: "var(--muted)" },
});

/**
 * @param {string} name
 * @returns {Promise<Extension>}
 */
async function supportFor(name) {
  if (name === "python") return python();
  if (name !== "cpp" && name !== "c") return [];
  // Without the download the code only lacks its colours.
  const loaded = await import("@codemirror/lang-cpp").catch(() => null);
  return loaded?.cpp() ?? [];
}

/**
 * @param {HTMLElement} host
 * @param {{label: string, hint: string, onChange: (text: string) => void, onRun: () => void}} options
 */
export function createEditor(host, { label, hint, onChange, onRun }) {
  let setting = false;
  const run = () => {
    onRun();
    return true;
  };
  // In a shadow root CodeMirror needs no <style> element, which the page's policy forbids.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ parent: root, root });
  const syntax = new Compartment();
  let language = { name: "", support: /** @type {Extension} */ ([]) };
  const extensions = [
    marks,
    lineNumbers(),
    history(),
    indentUnit.of("    "),
    bracketMatching(),
    syntaxHighlighting(highlighting),
    placeholder(hint),
    theme,
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.contentAttributes.of({
      "aria-label": `${label}. Press Escape, then Tab, to leave`,
      tabindex: "0",
    }),
    EditorView.updateListener.of((update) => {
      if (update.docChanged && !setting) onChange(update.state.doc.toString());
    }),
  ];
  return {
    /** @param {string} doc The text of other work. Undo can't lead back to the text before it. */
    startWith(doc) {
      view.setState(
        EditorState.create({ doc, extensions: [syntax.of(language.support), extensions] }),
      );
    },
    /** @param {string} name Of a language. One that the page can't run gets no colours. */
    async highlight(name) {
      if (name === language.name) return;
      const wanted = { name, support: language.support };
      language = wanted;
      wanted.support = await supportFor(name);
      if (language === wanted) view.dispatch({ effects: syntax.reconfigure(wanted.support) });
    },
    /** @param {Mark[]} wanted */
    mark(wanted) {
      view.dispatch({ effects: setMarks.of(wanted) });
    },
    /** @param {Mark} mark Only the editor scrolls: the page must stay where someone is typing. */
    reveal(mark) {
      const { top, bottom } = view.lineBlockAt(positionOf(view.state, mark));
      const box = view.scrollDOM;
      if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) {
        box.scrollTop = top - box.clientHeight / 2;
      }
    },
    /** @param {Mark} mark */
    goTo(mark) {
      const anchor = positionOf(view.state, mark);
      host.scrollIntoView({ block: "nearest" });
      this.reveal(mark);
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.focus();
    },
    /** @param {string} text One step of undo. */
    replaceWith(text) {
      if (text === view.state.doc.toString()) return;
      setting = true;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: isolateHistory.of("full"),
      });
      setting = false;
    },
  };
}
