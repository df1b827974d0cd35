// Stores one whole version of the site, and answers from it. A version is stored whole or not at
// all, and its files are named after it, so a page never gets a mix of two.

/**
 * @typedef {object} Release
 * @property {string} version
 * @property {Record<string, string>} files each with its hash
 * @property {string[]} pages checked by the version that they name, since some hosts add to them
 * @property {string[]} languages the folders whose pages are stored only once they have been seen
 * @property {boolean} waits whether a new version waits until a page tells it to take over
 * @property {string | null} live If only the table is stored: the pattern of the paths that open it.
 *   They go to the network, and get the stored table only if that fails.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { version, files, pages, waits, live, languages } = worker.release;
const ROOT = worker.registration.scope;
/** Other sites may share this origin. */
const PREFIX = `harp ${ROOT} `;
const CACHE = PREFIX + version;
const LISTING = "stored.json";
const AT_ONCE = 6;
const TIMEOUT_MS = 8000;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @returns {Promise<Map<string, () => Promise<Response | undefined>>>} stored files, by hash */
async function alreadyHere() {
  const found = new Map();
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    const listing = (await (await cache.match(LISTING))?.json()) ?? {};
    for (const [path, hash] of Object.entries(listing)) found.set(hash, () => cache.match(path));
  }
  return found;
}

/** A stored response must not carry an address, since it may have been redirected or reused. @param {Response} response */
async function copyOf(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const kept = ["content-type", "content-security-policy"];
  const headers = [...response.headers].filter(([name]) => kept.includes(name));
  return new Response(await response.blob(), { headers });
}

/** Store whatever this version lacks: at first all of it, and later what the browser has cleared. */
async function store() {
  const cache = await caches.open(CACHE);
  const absent = await absentFrom(cache);
  if (!absent.length) return;
  const known = await alreadyHere();
  const waiting = absent.filter((path) => path in files);
  const storeFiles = async () => {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      const response = (await known.get(files[path])?.()) ?? (await download(path, files[path]));
      await cache.put(path, await copyOf(response));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, storeFiles));
  for (const path of absent.filter((path) => pages.includes(path))) {
    const page = await copyOf(await fetch(path.replace("index.html", "./"), { cache: "reload" }));
    if (!(await page.clone().text()).includes(version)) throw new Error(`${path} is not current.`);
    await cache.put(path, page);
  }
  await cache.put(LISTING, Response.json(files));
  if (!(await isWhole())) throw new Error("The cache was cleared meanwhile.");
}

/** @param {Cache} cache */
async function absentFrom(cache) {
  const here = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = [...Object.keys(files), ...pages, LISTING];
  return wanted.filter((path) => !here.has(new URL(path, ROOT).href));
}

const isWhole = async () =>
  (await caches.has(CACHE)) && !(await absentFrom(await caches.open(CACHE))).length;

async function install() {
  await store();
  // If the browser has cleared the version in use, only this one can open the site offline.
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const whole = await Promise.all(others.map((cacheName) => caches.match(LISTING, { cacheName })));
  if (!waits || !whole.some(Boolean)) await worker.skipWaiting();
}

/** Tabs that ask at once share one download. @type {Promise<void> | null} */
let restoring = null;

/** Tell a page whether all is stored. If not, store it, and tell the page again. @param {MessagePort} page */
async function restore(page) {
  const whole = await isWhole();
  page.postMessage(whole);
  if (whole) return;
  restoring ??= store().finally(() => {
    restoring = null;
  });
  await restoring;
  page.postMessage(true);
}

/** The browser's own cache spares a second download, unless its copy is wrong. @param {string} path @param {string} integrity */
const download = (path, integrity) =>
  fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));

/** Delete older versions but the last, which open tabs may be running. Newer ones are installing. */
async function activate() {
  const all = await ownCaches();
  const others = all.slice(0, Math.max(all.indexOf(CACHE), 0));
  const whole = await Promise.all(others.map((cacheName) => caches.match(LISTING, { cacheName })));
  const kept = others.findLast((_, i) => whole[i]);
  for (const name of others) if (name !== kept) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function storedFirst(request, path) {
  // Some hosts take the suffix off a page's address.
  const page = path === "" ? "index.html" : pages.includes(`${path}.html`) ? `${path}.html` : path;
  const stored = (await caches.match(page, { cacheName: CACHE })) ?? (await caches.match(request));
  if (stored) return stored;
  return languages.includes(path.split("/")[0]) ? translated(request, path) : fetch(request);
}

/** With no connection, the English page is asked to show itself in the language. @param {Request} request @param {string} path */
async function translated(request, path) {
  const answer = await fetch(request).catch(() => null);
  if (answer?.ok && (await answer.clone().text()).includes(version))
    await (await caches.open(CACHE)).put(path, await copyOf(answer.clone()));
  if (answer || request.mode !== "navigate") return answer ?? Response.error();
  const [language, ...rest] = path.split("/");
  const english = new URL(ROOT + rest.join("/") + new URL(request.url).search);
  english.searchParams.set("lang", language);
  return Response.redirect(english);
}

/** @param {Request} request */
async function networkFirst(request) {
  const stored = await caches.match("index.html", { cacheName: CACHE });
  const fetching = fetch(request).catch(() => Response.error());
  if (!stored) return fetching;
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, Response.error()));
  const answer = await Promise.race([fetching, late]);
  // A proxy answers for a server that is away.
  return answer.type === "error" || [502, 503, 504].includes(answer.status) ? stored : answer;
}

worker.addEventListener("install", (event) => {
  // Where it can, the browser reads the version's files from the cache without waking this script.
  const route = { condition: { urlPattern: `${version}/*` }, source: { cacheName: CACHE } };
  if (!live) /** @type {any} */ (event).addRoutes?.(route)?.catch(() => {});
  event.waitUntil(install());
});
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") void worker.skipWaiting();
  // If this fails, the page asks again when it is next online or in sight.
  if (event.data === "restore") event.waitUntil(restore(event.ports[0]).catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const [path] = request.url.slice(ROOT.length).split(/[?#]/);
  if (!live || path in files) event.respondWith(storedFirst(request, path));
  else if (request.mode === "navigate" && new RegExp(`^(?:${live})$`).test(path))
    event.respondWith(networkFirst(request));
});
