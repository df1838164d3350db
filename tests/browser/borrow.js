// Runs first in a test's pages. Their Python worker is one that lend.js has already started.
// Playwright carries the socket's messages, so nothing goes over a network.

if (window === top) {
  window.Worker = new Proxy(Worker, {
    construct: (Real, [address, options]) =>
      String(address).endsWith("/python.js") ? borrow(address) : new Real(address, options),
  });
}

/** @param {string} address */
function borrow(address) {
  const worker = new EventTarget();
  const socket = new WebSocket(`ws://borrow.invalid${new URL(address).pathname}`);
  const opened = new Promise((done) => socket.addEventListener("open", done));
  socket.onmessage = ({ data }) => {
    const message = unpack(data);
    if (message.crash) worker.onerror?.({ message: message.crash });
    else worker.dispatchEvent(new MessageEvent("message", { data: message }));
  };
  worker.postMessage = (message) => {
    const text = pack(message);
    opened.then(() => socket.send(text));
  };
  worker.terminate = () => opened.then(() => socket.close());
  return worker;
}
