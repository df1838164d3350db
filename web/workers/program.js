// The sandbox's worker for a built C or C++ program.

import { expose } from "comlink";
import { execute, shallowProgram } from "../cpp/execute.js";

/** @type {Map<string, import("../cpp/execute.js").Program>} */
const programs = new Map();

const api = {
  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async load(name, bytes) {
    programs.set(name, await shallowProgram(bytes));
  },

  /**
   * @param {string} name
   * @param {import("../cpp/types.js").Run} run
   * @param {import("../cpp/execute.js").Setting} setting
   */
  run: (name, run, setting) => execute(/** @type {any} */ (programs.get(name)), run, setting),
};

expose(api, /** @type {any} */ (self).sandboxPort);
