/**
 * Serves one release, whole, from its own cache. A new release is fetched beside it and takes over
 * only once every window of the old one has closed, so it never interrupts a match or mixes files.
 */
import type { Release, ReleaseFile } from "./release";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: Release;

const PAGE = self.registration.scope;
/** Other copies of the app may share the origin. */
const CACHE_PREFIX = `tawla ${PAGE} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

/** Fetches what the cache lacks. Nothing enters it that is not this release's. */
async function store(files: ReleaseFile[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const add = async ({ path, integrity }: ReleaseFile): Promise<void> => {
    const url = PAGE + path;
    if (await cache.match(url)) return;
    // These names hold a hash of the contents, so any copy will do.
    const immutable = path.startsWith("assets/");
    const response =
      (immutable && (await caches.match(url))) ||
      (await fetch(url, { integrity, cache: immutable ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    await cache.put(url, response);
  };
  await Promise.all(files.map(add));
}

/** Some hosts add to a page as they serve it, so it is known by its script, not by a hash. */
async function storePage(): Promise<void> {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE.entry)) throw new Error("the page belongs to another release");
  const headers = { "content-type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers }));
}

async function isComplete(): Promise<boolean> {
  const cached = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return cached.has(PAGE) && RELEASE.files.every(({ path }) => cached.has(PAGE + path));
}

async function complete(): Promise<void> {
  await store(RELEASE.files);
  if (!(await caches.match(PAGE, { cacheName: CACHE }))) await storePage();
}

async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = (origin + pathname).replace(/index\.html$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  // An update must bring everything, or a player would lose games that worked offline before it.
  const files = RELEASE.files.filter(({ later }) => !later || self.registration.active);
  event.waitUntil(Promise.all([storePage(), store(files)]));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

self.addEventListener("message", (event) => {
  const work = event.data === "complete" ? complete() : Promise.resolve();
  const answer = (done: boolean): void => event.ports[0]?.postMessage(done);
  event.waitUntil(work.then(isComplete).then(answer, () => answer(false)));
});
