// Downloads the C++ toolchain, and keeps it in a cache that outlives the site's releases.
// A file's name holds a fingerprint of its contents.

/** @typedef {(typeof TOOLCHAIN)[string]} Part */

export class ToolchainStore {
  #site;
  #name;

  /** @param {string} site The site's address. Sites on one host share its caches. */
  constructor(site) {
    this.#site = site;
    this.#name = `gridproof-toolchain ${site}`;
  }

  /** @param {string} address */
  owns(address) {
    return address.startsWith(`${this.#site}toolchain/`);
  }

  /**
   * A part's unpacked bytes. It is kept only once it is known to be whole.
   * @param {Part} part
   * @param {(share: number) => void} [onProgress] It is told of less than 1 only during a download.
   */
  async load(part, onProgress = () => {}) {
    const address = this.#site + part.file;
    // There are no caches on plain HTTP, and a private window or a full disk may refuse.
    const cache = await self.caches?.open(this.#name).catch(() => undefined);
    const kept = await cache?.match(address).catch(() => undefined);
    const whole = await kept
      ?.blob()
      .then((blob) => unpack(blob, part))
      .catch(() => undefined);
    if (whole) {
      onProgress(1);
      return whole;
    }
    const blob = await download(address, part, onProgress);
    const bytes = await unpack(blob, part);
    await cache?.put(address, new Response(blob)).catch(() => {});
    return bytes;
  }

  /** If this visitor has a compiler, fetch the parts that this release has changed. */
  async renew() {
    const kept = await this.#kept();
    if (!kept.some((address) => partName(address) === "compiler")) return;
    for (const part of Object.values(TOOLCHAIN)) {
      if (!kept.includes(this.#site + part.file)) await this.load(part);
    }
  }

  /** Drop old parts. The last of each stays, since a tab that is still open may ask for it. */
  async tidy() {
    const current = Object.values(TOOLCHAIN).map((part) => this.#site + part.file);
    const old = (await this.#kept()).filter((address) => !current.includes(address));
    const last = new Map(old.map((address) => [partName(address), address]));
    for (const address of old) {
      if (last.get(partName(address)) === address) continue;
      await (await caches.open(this.#name)).delete(address);
    }
  }

  /** The addresses in the cache, the oldest first. */
  async #kept() {
    if (!(await caches.has(this.#name))) return [];
    return (await (await caches.open(this.#name)).keys()).map((request) => request.url);
  }
}

/** @param {string} address */
function partName(address) {
  return address.slice(address.lastIndexOf("/") + 1).split("-")[0];
}

/**
 * @param {string} address
 * @param {Part} part
 * @param {(share: number) => void} onProgress
 */
async function download(address, part, onProgress) {
  onProgress(0);
  // The browser's own cache would only hold a second copy, or hand back a damaged one.
  const response = await fetch(address, { cache: "no-store" });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    bytes += chunk.value.length;
    onProgress(bytes / (isPacked(chunks[0]) ? part.bytes : part.unpacked));
  }
  return new Blob(chunks);
}

/**
 * A host may call our gzip its own Content-Encoding, and the browser has then unpacked it.
 * @param {Uint8Array} start
 */
function isPacked(start) {
  return start[0] === 0x1f;
}

/**
 * @param {Blob} blob
 * @param {Part} part
 */
async function unpack(blob, part) {
  const packed = isPacked(new Uint8Array(await blob.slice(0, 1).arrayBuffer()));
  const stream = packed ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  const bytes = await new Response(stream).arrayBuffer().catch(() => undefined);
  if (bytes?.byteLength !== part.unpacked) throw new Error("a file arrived cut short or damaged");
  return new Uint8Array(bytes);
}
