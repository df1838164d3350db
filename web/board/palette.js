// The board's colours, by the names that layers use.

const LIGHT = {
  paper: "#ffffff",
  margin: "#f3f5f8",
  line: "#d5dae2",
  muted: "#59626f",
  ink: "#1b2330",
  grey: "#69727f",
  blue: "#2b6fdb",
  teal: "#0b8f99",
  green: "#12904a",
  yellow: "#e5b000",
  orange: "#e87b13",
  red: "#d92f3f",
  purple: "#8a4fd8",
  pink: "#f25cc1",
  lime: "#9bcf1d",
  brown: "#82502a",
};

const DARK = {
  paper: "#181d26",
  margin: "#10141b",
  line: "#323a48",
  muted: "#9aa5b5",
  ink: "#eef2f8",
  grey: "#8e99a9",
  blue: "#5c9bff",
  teal: "#35c4cf",
  green: "#45cf83",
  yellow: "#e8c547",
  orange: "#ffa04a",
  red: "#ff6b78",
  purple: "#b98aff",
  pink: "#ff7ae0",
  lime: "#c0f03c",
  brown: "#cdb9a5",
};

// Each differs much from the next. Only groups get lime, pink and brown.
export const GROUP_COLORS = "orange blue green purple yellow teal red lime pink brown".split(" ");

const ONE_PIXEL = new Uint32Array(1);

export const darkMode = matchMedia("(prefers-color-scheme: dark)");
export const FONT = "Inter, system-ui, sans-serif";

/**
 * @param {string} name
 * @param {number} [opacity]
 * @returns {string} As #rrggbbaa.
 */
export function color(name, opacity = 1) {
  const colors = darkMode.matches ? DARK : LIGHT;
  const hex = Object.hasOwn(colors, name) ? Object(colors)[name] : colors.grey;
  return (
    hex +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, "0")
  );
}

/**
 * The same, as one element of a Uint32Array over ImageData.
 * @param {string} name
 * @param {number} [opacity]
 */
export function pixel(name, opacity = 1) {
  new DataView(ONE_PIXEL.buffer).setUint32(0, Number.parseInt(color(name, opacity).slice(1), 16));
  return ONE_PIXEL[0];
}

/**
 * An opaque pixel of a colour that is mixed with the paper, so that nothing shows through it.
 * @param {string} name
 * @param {number} strength From 0 to 1.
 */
export function tint(name, strength) {
  const [own, paper] = [name, "paper"].map((n) => new Uint8Array(Uint32Array.of(pixel(n)).buffer));
  const mixed = own.map((part, at) => Math.round(part * strength + paper[at] * (1 - strength)));
  return new Uint32Array(mixed.buffer)[0];
}
