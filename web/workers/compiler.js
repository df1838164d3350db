// The compiler's worker. It reads a visitor's source, but never runs any of it.

import { expose } from "comlink";
import { Llvm } from "../cpp/llvm.js";
import { ToolchainStore } from "./toolchain-store.js";

const REPORT_EVERY_MS = 100;

/** @type {Llvm} */
let llvm;

const api = {
  /** @param {(share: number, downloading: boolean) => void} onProgress */
  async load(onProgress) {
    const store = new ToolchainStore(new URL("../..", self.location.href).href);
    const total = Object.values(TOOLCHAIN).reduce((sum, part) => sum + part.bytes, 0);
    let [loaded, reported] = [0, 0];
    const downloads = new Set();
    const loadPart = (/** @type {(typeof TOOLCHAIN)[string]} */ part) => {
      let before = 0;
      return store.load(part, (share) => {
        loaded += (share - before) * part.bytes;
        before = share;
        if (share < 1) downloads.add(part);
        else downloads.delete(part);
        if (share % 1 && performance.now() - reported < REPORT_EVERY_MS) return;
        reported = performance.now();
        onProgress(Math.min(1, loaded / total), downloads.size > 0);
      });
    };
    const { compiler, ...archives } = TOOLCHAIN;
    const [module, unpacked] = await Promise.all([
      loadPart(compiler).then((bytes) => WebAssembly.compile(bytes)),
      Promise.all(Object.values(archives).map(loadPart)),
    ]);
    llvm = new Llvm(module, unpacked);
  },

  /** @type {Llvm["make"]} */
  make: (files, commands, output) => llvm.make(files, commands, output),
};

expose(api);
