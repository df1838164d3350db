// The whole world of a WebAssembly command: three streams, a clock, and files in memory.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";

/** Thrown through a command, to stop it when it has written too much. */
export class Flood extends Error {}

/**
 * A file on these very bytes. The shim's own constructor would copy them.
 * @param {Uint8Array} data
 */
export function fileOf(data, readonly = false) {
  return Object.assign(new File([], { readonly }), { data });
}

/**
 * Put a file in a folder, making the folders on its path.
 * @param {Directory} folder
 * @param {string} path
 * @param {import("@bjorn3/browser_wasi_shim").Inode} file
 */
export function place(folder, path, file) {
  const [name, ...rest] = path.split("/");
  if (!rest.length) return void folder.contents.set(name, file);
  const found = folder.contents.get(name);
  const inner = found instanceof Directory ? found : new Directory([]);
  folder.contents.set(name, inner);
  place(inner, rest.join("/"), file);
}

/**
 * The bytes of a file in this folder, if it is there.
 * @param {Directory} folder
 * @param {string} name
 */
export function contentsOf(folder, name) {
  const file = folder.contents.get(name);
  return file instanceof File ? file.data : undefined;
}

/** The shim copies a whole file on every write. This one doubles its room, and has a limit. */
class OpenGrowingFile extends OpenFile {
  /**
   * @param {File} file
   * @param {{bytes: number}} allowance What this file and others may still grow by.
   */
  constructor(file, allowance) {
    super(file);
    this.allowance = allowance;
  }

  /** @param {number} size */
  #growTo(size) {
    const { data } = this.file;
    if (size <= data.length || this.file.readonly) return;
    this.allowance.bytes -= size - data.length;
    if (this.allowance.bytes < 0) throw new Flood();
    const hasRoom = data.byteOffset + size <= data.buffer.byteLength;
    const room = hasRoom ? new Uint8Array(data.buffer, data.byteOffset) : new Uint8Array(2 * size);
    if (!hasRoom) room.set(data);
    this.file.data = room.subarray(0, size);
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    this.#growTo(Number(this.file_pos) + data.length);
    return super.fd_write(data);
  }

  /**
   * @param {Uint8Array} data
   * @param {bigint} offset
   */
  fd_pwrite(data, offset) {
    this.#growTo(Number(offset) + data.length);
    return super.fd_pwrite(data, offset);
  }

  /** @param {bigint} size */
  fd_filestat_set_size(size) {
    if (this.file.readonly) return wasi.ERRNO_BADF;
    if (size < this.file.size) return super.fd_filestat_set_size(size);
    this.#growTo(Number(size));
    return wasi.ERRNO_SUCCESS;
  }

  /**
   * @param {bigint} offset
   * @param {bigint} length
   */
  fd_allocate(offset, length) {
    this.#growTo(Number(offset + length));
    return wasi.ERRNO_SUCCESS;
  }

  /** @param {number} size */
  fd_read(size) {
    const read = this.fd_pread(size, this.file_pos);
    this.file_pos += BigInt(read.data.length);
    return read;
  }

  /**
   * @param {number} size
   * @param {bigint} offset
   */
  fd_pread(size, offset) {
    return { ret: 0, data: this.file.data.subarray(Number(offset), Number(offset) + size) };
  }
}

/** A stream that is written to. It is no terminal, so C buffers its output as on a judge. */
class Pipe extends ConsoleStdout {
  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }
}

/** The current folder, which is also the root. */
class Root extends PreopenDirectory {
  /**
   * @param {Directory} folder
   * @param {{bytes: number}} allowance
   * @param {Map<string, () => import("@bjorn3/browser_wasi_shim").Fd>} devices
   */
  constructor(folder, allowance, devices) {
    super("/", folder.contents);
    this.allowance = allowance;
    this.devices = devices;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(lookup, path, ...rest) {
    const device = this.devices.get(path);
    if (device) return { ret: 0, fd_obj: device() };
    const { ret, fd_obj: opened } = super.path_open(lookup, path, ...rest);
    if (!(opened instanceof OpenFile)) return { ret, fd_obj: opened };
    const { file, file_pos } = opened;
    return { ret, fd_obj: Object.assign(new OpenGrowingFile(file, this.allowance), { file_pos }) };
  }
}

/**
 * @typedef {object} World
 * @property {string[]} args
 * @property {Directory} folder
 * @property {number} fileBytes How much the command may write to files.
 * @property {Uint8Array} stdin
 * @property {(chunk: Uint8Array) => void} stdout
 * @property {(chunk: Uint8Array) => void} stderr
 */

/**
 * The WASI calls for one run of a command. Set `inst` to its instance before it starts.
 * @param {World} world
 */
export function systemFor({ args, folder, fileBytes, stdin, stdout, stderr }) {
  const allowance = { bytes: fileBytes };
  const reading = (/** @type {Uint8Array} */ data) => () =>
    new OpenGrowingFile(fileOf(data, true), allowance);
  const streams = [reading(stdin), () => new Pipe(stdout), () => new Pipe(stderr)];
  const devices = new Map([
    ["dev/stdin", streams[0]],
    ["dev/stdout", streams[1]],
    ["dev/stderr", streams[2]],
    ["dev/null", () => Object.assign(reading(new Uint8Array())(), { fd_write: discard })],
  ]);
  const open = [...streams.map((stream) => stream()), new Root(folder, allowance, devices)];
  return new WASI(args, [], open, { debug: false });
}

/** @param {Uint8Array} data */
function discard(data) {
  return { ret: 0, nwritten: data.length };
}
