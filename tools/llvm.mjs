// The page's compiler, in Node. It reads a job as JSON, and prints how the build ended.
// The job: {compiler, archives: [FILE], files: {NAME: TEXT}, commands, output, saveAs}.

import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Llvm } from "../web/cpp/llvm.js";

const job = JSON.parse(readFileSync(0, "utf8"));
const unpacked = (/** @type {string} */ file) => new Uint8Array(gunzipSync(readFileSync(file)));
const llvm = new Llvm(new WebAssembly.Module(unpacked(job.compiler)), job.archives.map(unpacked));
const { bytes, ...build } = await llvm.make(job.files, job.commands, job.output);
if (bytes) writeFileSync(job.saveAs, bytes);
// Exit at once, or Node would first finish optimising the compiler's code.
process.stdout.write(JSON.stringify(build), () => process.exit(0));
