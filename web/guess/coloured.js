// The samples, coloured by part. Each part is also named beside the line on which it starts.

import { byId, element } from "../dom.js";

const COLOURS = 6;

/** @param {import("../bridge.js").Guessed} guess */
export function showColoured({ samples, parts }) {
  const marked = (/** @type {string} */ text, /** @type {number} */ part) =>
    element("mark", { className: `part-${part % COLOURS}`, title: parts[part].name }, text);
  byId("guess-legend").replaceChildren(
    ...parts.map(({ name, meaning }, at) => element("li", {}, marked(name, at), ` ${meaning}`)),
  );
  const figures = samples.map(({ lines, isCut, hasOutput }, at) => {
    const rows = lines.flatMap(({ pieces, starts }) => [
      element("span", { className: "names" }, starts.join(" ")),
      element("code", {}, ...pieces.map(([text, part]) => (part < 0 ? text : marked(text, part)))),
    ]);
    const caption = `${isCut ? "The start of sample" : "Sample"} ${at + 1}`;
    const table = element("div", { className: "coloured", tabIndex: 0 }, ...rows);
    Object.assign(table, { role: "group", ariaLabel: caption });
    const output = hasOutput ? ", with its output" : "";
    return element("figure", {}, element("figcaption", {}, caption + output), table);
  });
  byId("guess-samples").replaceChildren(...figures);
}
