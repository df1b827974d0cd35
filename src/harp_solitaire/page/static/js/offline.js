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

export const isReadyOffline = () => document.documentElement.dataset.offline === "ready";

/** Store the site if that has not been done, and otherwise look for a newer one. */
async function check() {
  if (document.hidden || (isReadyOffline() && Date.now() - checked < CHECK_EVERY_MS)) return;
  checked = Date.now();
  try {
    registration = await navigator.serviceWorker.register(SERVICE_WORKER);
    await registration.update();
  } catch {
    // There is no connection, or the browser forbids it. The game goes on.
  }
}

export async function storeSite() {
  if (!canWorkOffline) return;
  const first = !navigator.serviceWorker.controller;
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  void check();
  registration = await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "ready";
  if (first) becameReady.send();
}
