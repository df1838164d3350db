// What a program prints, within a limit on memory.

/** Keeps the start and the end of what is written. */
export class Printed {
  bytes = 0;
  #start = "";
  /** @type {Uint8Array} */
  #end = new Uint8Array();
  #decoder = new TextDecoder();

  /**
   * @param {number} startBytes
   * @param {number} endBytes
   */
  constructor(startBytes, endBytes = 0) {
    this.startBytes = startBytes;
    this.endBytes = endBytes;
  }

  /** @param {Uint8Array} chunk */
  write(chunk) {
    const room = Math.max(0, this.startBytes - this.bytes);
    if (room) this.#start += this.#decoder.decode(chunk.subarray(0, room), { stream: true });
    if (this.endBytes && chunk.length > room) {
      const rest = chunk.subarray(Math.max(room, chunk.length - this.endBytes));
      const joined = new Uint8Array(this.#end.length + rest.length);
      joined.set(this.#end);
      joined.set(rest, this.#end.length);
      this.#end = joined.subarray(-this.endBytes);
    }
    this.bytes += chunk.length;
    return chunk.length;
  }

  /** @param {string} marker */
  forgetFrom(marker) {
    [this.#start] = this.#start.split(marker);
  }

  get text() {
    const cut = this.endBytes && this.bytes > this.startBytes + this.endBytes;
    return this.#start + (cut ? "\n...\n" : "") + new TextDecoder().decode(this.#end);
  }
}
