// Clang and its linker, on files in memory. The site's build uses this in Node too.

import { Directory } from "@bjorn3/browser_wasi_shim";
import { contentsOf, Flood, fileOf, place, systemFor } from "./system.js";

/** @typedef {Omit<import("../bridge.js").RawBuild, "binary"> & {bytes?: Uint8Array<ArrayBuffer>}} Compiled */

const MOST_LOG_BYTES = 2 ** 20;
const MOST_FILE_BYTES = 2 ** 29;

export class Llvm {
  #module;
  #installed = new Directory([]);

  /**
   * @param {WebAssembly.Module} module
   * @param {Uint8Array[]} archives In the format of tools/cpp_parts.py.
   */
  constructor(module, archives) {
    this.#module = module;
    for (const archive of archives) {
      let at = archive.indexOf(10) + 1;
      /** @type {Record<string, number>} */
      const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
      for (const [path, size] of Object.entries(sizes)) {
        place(this.#installed, path, fileOf(archive.subarray(at, at + size), true));
        at += size;
      }
    }
  }

  /**
   * Run commands in a new folder, until one fails.
   * @param {Record<string, string>} files
   * @param {string[][]} commands
   * @param {string} output The file that they make.
   * @returns {Promise<Compiled>}
   */
  async make(files, commands, output) {
    const folder = new Directory([]);
    for (const [path, text] of Object.entries(files)) {
      place(folder, path, fileOf(new TextEncoder().encode(text)));
    }
    for (const [name, entry] of this.#installed.contents) folder.contents.set(name, entry);
    const decoder = new TextDecoder();
    let log = "";
    const print = (/** @type {Uint8Array} */ chunk) => {
      log += decoder.decode(chunk, { stream: true });
      if (log.length > MOST_LOG_BYTES) throw new Flood();
    };
    const world = { folder, stdin: new Uint8Array(), stdout: print, stderr: print };
    try {
      for (const command of commands) {
        const args = ["llvm", ...command];
        const system = systemFor({ ...world, args, fileBytes: MOST_FILE_BYTES });
        const imports = { wasi_snapshot_preview1: system.wasiImport };
        const instance = await WebAssembly.instantiate(this.#module, imports);
        if (system.start(/** @type {any} */ (instance))) return { ending: "failed", log };
      }
    } catch (error) {
      if (error instanceof Flood) return { ending: "flood", log };
      return { ending: "crashed", log: `${log}\n${error}` };
    }
    return { ending: "built", log, bytes: contentsOf(folder, output)?.slice() };
  }
}
