// What a problem file prints, shown under its editor.

import { byId } from "./dom.js";

const MOST_CHARACTERS = 20_000;

let whileLoading = "";
let sinceThisInput = "";

/**
 * A new file starts afresh. A new input keeps only what the file printed as it loaded.
 * @param {keyof import("./bridge.js").Calls} method The call to Python during which it printed.
 * @param {string} text
 */
export function showPrinted(method, text) {
  if (method === "open") [whileLoading, sinceThisInput] = [text, ""];
  else if (method === "solve") sinceThisInput = text;
  else if (text) sinceThisInput = (sinceThisInput + text).slice(-MOST_CHARACTERS);
  else return;
  const pre = byId("printed");
  pre.textContent = whileLoading + sinceThisInput;
  byId("printed-box").hidden = !pre.textContent;
  if (pre.textContent) pre.scrollTop = pre.scrollHeight;
}
