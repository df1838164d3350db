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
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--code-keyword)" },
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
  ".cm-faulty": { background: "#d92f3f24", boxShadow: "inset 3px 0 #d92f3f" },
});
const faulty = Decoration.line({ class: "cm-faulty" });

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
  const marked = new Compartment();
  const extensions = [
    marked.of([]),
    lineNumbers(),
    history(),
    python(),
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
      view.setState(EditorState.create({ doc, extensions }));
    },
    /** @param {number} number The line to show as faulty, or 0 for none. */
    markLine(number) {
      const { doc } = view.state;
      const line = number >= 1 && number <= doc.lines ? doc.line(number) : null;
      const marks = line ? EditorView.decorations.of(Decoration.set(faulty.range(line.from))) : [];
      view.dispatch({ effects: marked.reconfigure(marks) });
      if (!line) return;
      // Only the editor scrolls: the page must stay where someone is typing an input.
      const { top, bottom } = view.lineBlockAt(line.from);
      const box = view.scrollDOM;
      if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) {
        box.scrollTop = top - box.clientHeight / 2;
      }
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
