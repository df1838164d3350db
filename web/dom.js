// Small helpers for the page. Text always goes in as text, never as HTML.

/**
 * The element with this id, which the page is known to have.
 * @param {string} id
 * @returns {HTMLElement & HTMLInputElement & HTMLSelectElement}
 */
export function byId(id) {
  return /** @type {any} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (made);
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function button(label, onclick) {
  return element("button", { type: "button", onclick }, label);
}

/**
 * Fill a select that acts as a menu: it shows its title again after each choice.
 * @param {HTMLSelectElement} select
 * @param {string} title
 * @param {string[]} labels
 * @param {(index: number) => unknown} onChoose
 */
export function fillMenu(select, title, labels, onChoose) {
  const options = labels.map((label) => element("option", {}, label));
  select.replaceChildren(element("option", { value: "", hidden: true }, title), ...options);
  select.selectedIndex = 0;
  select.hidden = !labels.length;
  select.onchange = () => {
    const index = select.selectedIndex - 1;
    select.selectedIndex = 0;
    onChoose(index);
  };
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file Gives its text, with the line ends that an editor would give it. */
export async function textOf(file) {
  return (await file.text()).replace(/\r\n?/g, "\n");
}

/**
 * Call this before any `await`, since WebKit forgets the click after one.
 * @param {string | Promise<string>} text A promise that is rejected copies nothing.
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copy(text) {
  try {
    if (typeof text === "string" || typeof ClipboardItem !== "function") {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      blob.catch(() => {}); // the caller reports its own failure
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

let toastTimer = 0;

/** @param {string} text A passing confirmation. */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 3000);
}

const GROUPED = new Intl.NumberFormat("en-US");

/** @param {number} value */
export function number(value) {
  return GROUPED.format(Number(value) + 0); // adding 0 turns -0 into 0
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} bytes */
export function megabytes(bytes) {
  return `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
}

export function randomSeed() {
  return Math.floor(Math.random() * 1e6);
}
