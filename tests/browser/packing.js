// A worker's messages as text, for borrow.js and lend.js.

const isStart = (message) => message.path?.[0] === "startFromSite"; // which is never passed on

globalThis.pack = (message) =>
  JSON.stringify(message, (_, value) => {
    if (
      [ArrayBuffer, Blob, MessagePort].some((type) => value instanceof type) &&
      !isStart(message)
    ) {
      throw new TypeError(`a warm page can't send ${value}; use visit(cold=True)`);
    }
    if (!ArrayBuffer.isView(value)) return value;
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return { $type: value.constructor.name, base64: bytes.toBase64() };
  });

globalThis.unpack = (text) =>
  JSON.parse(text, (_, value) =>
    value?.$type ? new globalThis[value.$type](Uint8Array.fromBase64(value.base64).buffer) : value,
  );
