// Stores the site for offline use, once the page has settled and the network is free.

import { say } from "./messages.js";
import { firstSettled } from "./status.js";

export function startOffline() {
  const workers = serviceWorkers();
  if (workers?.controller) {
    workers.addEventListener("controllerchange", () => {
      const text = "A new version of this site is ready. Your saved work carries over.";
      say("offline", { kind: "note", text, actions: { Reload: () => location.reload() } });
    });
  }
  firstSettled.then(register).catch(() => {}); // a private window may refuse, and stays online
}

/** Absent on plain HTTP, and forbidden in a sandboxed frame. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function register() {
  const registration = await navigator.serviceWorker.register("offline.js");
  await registration.update().catch(async () => {
    // The site has left this address, as when a local port is used for something else.
    const { status } = await fetch("offline.js", { cache: "no-store" });
    if (status === 404) await registration.unregister();
  });
}
