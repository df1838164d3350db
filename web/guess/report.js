// What a report adds when the problem is a guess: its counterexample may be one that no judge gives.

import { button, element } from "../dom.js";
import { state } from "../state.js";
import { askGuess, choose } from "./guessing.js";
import { isGuessed } from "./start.js";

/**
 * A button that offers the promises which would rule an input out.
 * @param {string} input
 * @param {() => void} huntAgain Called once the chosen promise is in the open file.
 */
export function notAllowed(input, huntAgain) {
  const offers = element("div", { className: "stack", role: "status" });
  const refuse = (/** @type {Error} */ error) =>
    offers.replaceChildren(element("p", { className: "message error" }, error.message));
  const take = (/** @type {import("../bridge.js").Offer} */ { sentence, choices }) =>
    button(sentence, () => {
      offers.replaceChildren(element("p", {}, "Changing the guess…"));
      choose(choices).then((guess) => guess && huntAgain(), refuse);
    });
  const open = async () => {
    if (!isGuessed()) return offers.replaceChildren(...byHand("You have edited the problem file."));
    const buttons = (await askGuess("ruling_out", { input })).map(take);
    const none = "Nothing that the samples have in common rules this input out.";
    const question = element("p", {}, "Which of these does the statement promise?");
    offers.replaceChildren(...(buttons.length ? [question, ...buttons] : byHand(none)));
    offers.querySelector("button")?.focus();
  };
  const opener = button("This input isn't allowed", () => open().catch(refuse));
  return element("div", { id: "not-allowed", className: "stack" }, opener, offers);
}

/** @param {string} reason Why no promise is offered. */
function byHand(reason) {
  const advice = "Write the missing promise in the problem file, and check again.";
  return [
    element("p", {}, `${reason} ${advice}`),
    button("Open the problem file", () => state.set({ view: "define" })),
  ];
}
