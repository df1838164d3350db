// Keeps the site's real Python workers running, and lends each to one page at a time.
// Their messages are Comlink's.

/** @type {Promise<Worker>[]} */
const idle = [];
const loans = new Map();
const socket = new WebSocket("ws://lend.invalid/");

socket.onmessage = async ({ data }) => {
  const [, event, page, text] = /^(\w+) (\d+) (.*)$/s.exec(data);
  const reply = (message) => socket.send(`${page} ${pack(message)}`);
  if (event === "open") loans.set(page, new Loan(idle.pop() ?? start(text), reply));
  try {
    if (event === "message") await loans.get(page).post(unpack(text));
    if (event === "close") await loans.get(page).end();
  } catch (error) {
    reply({ crash: `lend.js: ${error.message}` });
  }
};

class Loan {
  #unanswered = new Set();

  /**
   * @param {Promise<Worker>} worker
   * @param {(message: object) => void} reply
   */
  constructor(worker, reply) {
    this.worker = worker;
    this.reply = reply;
  }

  async post(message) {
    const worker = await this.worker;
    // It has started already. `false` tells the page that there is no lock to watch.
    if (message.path[0] === "startFromSite") {
      return this.reply({ id: message.id, type: "RAW", value: false });
    }
    this.#unanswered.add(message.id);
    await call(worker, message).then(this.reply);
    this.#unanswered.delete(message.id);
  }

  /** Only a worker that is at rest is lent again, and with a new session. */
  async end() {
    const worker = await this.worker;
    if (this.#unanswered.size) return worker.terminate();
    const reset = call(worker, request("call", raw("reset"), raw("{}")));
    idle.push(reset.then(() => worker));
  }
}

/** @param {string} path */
async function start(path) {
  const worker = new Worker(path, { type: "module" });
  const { port1: progress } = new MessageChannel();
  const onProgress = { type: "HANDLER", name: "proxy", value: progress };
  await call(worker, request("startFromSite", onProgress, raw(crypto.randomUUID())), [progress]);
  return worker;
}

function raw(value) {
  return { type: "RAW", value };
}

function request(method, ...argumentList) {
  return { id: crypto.randomUUID(), type: "APPLY", path: [method], argumentList };
}

/** A call that throws leaves its worker unfit to lend, so it counts as a crash. */
function call(worker, message, transferred = []) {
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.addEventListener("message", function listen({ data }) {
      if (data.id !== message.id) return;
      worker.removeEventListener("message", listen);
      if (data.name === "throw") reject(data.value.value);
      else resolve(data);
    });
    worker.postMessage(message, transferred);
  });
}
