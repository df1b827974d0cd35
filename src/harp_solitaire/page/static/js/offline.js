// Having the browser store the site, so that it opens with no connection.

import { SERVICE_WORKER } from "./address.js";
import { Signal } from "./signal.js";

const CHECK_EVERY_MS = 3_600_000;

/** Browsers allow it only over HTTPS, or from this very computer. */
export const canWorkOffline = "serviceWorker" in navigator;

/** @type {Signal<void>} All that the site needs has been stored for the first time. */
export const becameReady = new Signal();

/** @type {ServiceWorkerRegistration | undefined} */
export let registration;

let checked = 0;
let first = false;

export const isReadyOffline = () => document.documentElement.dataset.offline === "ready";

/** A browser may clear the files and keep the service worker, so only that worker can say. */
function askIfStored() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: stored }) => {
    document.documentElement.toggleAttribute("data-offline", stored);
    if (!stored) return;
    document.documentElement.dataset.offline = "ready";
    if (first) becameReady.send();
    first = false;
  };
  // Another copy of the site, in a folder above this one, may have a worker that covers it.
  const { controller } = navigator.serviceWorker;
  const worker = [controller, registration?.active].find(isOwn);
  worker?.postMessage("restore", [port2]);
}

/** @param {ServiceWorker | null | undefined} worker */
const isOwn = (worker) => worker?.scriptURL === new URL(SERVICE_WORKER, location.href).href;

/** Store whatever is not stored, and now and then look for a newer site. */
async function check() {
  if (document.hidden) return;
  askIfStored();
  if (isReadyOffline() && Date.now() - checked < CHECK_EVERY_MS) return;
  checked = Date.now();
  try {
    registration = await navigator.serviceWorker.register(SERVICE_WORKER);
    askIfStored();
    await registration.update();
  } catch {
    // There is no connection, or the browser forbids it. The game goes on.
  }
}

/** Whether this site's own service worker answers the page. */
export const isControlled = () => canWorkOffline && isOwn(navigator.serviceWorker.controller);

export function storeSite() {
  if (!canWorkOffline) return;
  first = !isControlled();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  navigator.serviceWorker.addEventListener("controllerchange", askIfStored);
  void check();
}
