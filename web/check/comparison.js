// What a report adds when the expected output came from a trusted program.

import { button, element } from "../dom.js";
import { state } from "../state.js";

/**
 * @param {import("../bridge.js").Comparison} comparison
 * @param {string | undefined} input The counterexample.
 * @param {() => void} again Does the same check once more.
 */
export function comparisonParts({ offers, guesses, isMadeUp }, input, again) {
  const buttons = offers.map(({ sentence, options }) =>
    button(String(sentence), () => {
      state.set({ comparing: { ...state.now.comparing, ...options } });
      again();
    }),
  );
  const items = guesses.map((guess) => element("li", {}, String(guess)));
  const summary = element("summary", {}, "This input relies on these guesses");
  const refusing = element("div");
  const mayBeInvalid = isMadeUp && input !== undefined && !!state.now.guess;
  if (mayBeInvalid) {
    import("../guess/report.js").then(({ notAllowed }) =>
      refusing.replaceWith(notAllowed(input, again)),
    );
  }
  return [
    buttons.length ? element("div", { id: "offers", className: "row" }, ...buttons) : "",
    items.length
      ? element("details", { open: true }, summary, element("ul", { id: "guesses" }, ...items))
      : "",
    mayBeInvalid ? refusing : "",
  ];
}
