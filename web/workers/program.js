// The sandbox's worker for a built C or C++ program.

import { expose } from "comlink";
import { deepProgram } from "../cpp/deep.js";
import { execute, shallowProgram } from "../cpp/execute.js";

/** @type {MessagePort} */
const port = /** @type {any} */ (self).sandboxPort;
/** @type {Record<string, import("../cpp/execute.js").Program>} */
const programs = {};

const api = {
  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {boolean} deep
   */
  async load(name, bytes, deep) {
    programs[name] = await (deep ? deepProgram : shallowProgram)(bytes);
    return true;
  },

  /**
   * @param {string} name
   * @param {import("../bridge.js").Run} run
   * @param {import("../cpp/execute.js").Setting} setting
   */
  run: (name, run, setting) =>
    execute(programs[name], run, setting, (report) => port.postMessage({ report })),
};

expose(api, port);
