// The files that lie beside the page's scripts.

/** @param {string} file */
export function assetUrl(file) {
  return new URL(file, import.meta.url).href;
}

/** @param {string} file */
export async function download(file) {
  const response = await fetch(assetUrl(file));
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
