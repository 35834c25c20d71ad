// The service worker: network first, and the cache if that is down or slow.
// Each publication (a build of the site) has a new worker, which deletes the
// old cache. An open page is never reloaded.

import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";
import { ROOT } from "../site.js";
import { isSaved, PREFIX, saveCourse } from "./copy.js";

/** @type {any} A service worker's scope. The build sets its `publication`. */
const scope = self;
const cacheName = PREFIX + scope.publication;
const NOT_CACHED = `<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>오프라인 · Offline</title>
<body style="max-width: 32em; margin: 15vh auto; padding: 0 1em; font: 1em/1.6 system-ui">
<p lang="ko"><b>이 페이지는 인터넷에 연결해야 열립니다.</b> 아직 이 기기에 저장되지
않았습니다. 연결된 뒤 <a href="${ROOT}progress/#offline">내 진도</a>에서 강좌 전체를 저장할 수 있습니다.
<p lang="en"><b>This page needs a network.</b> It is not on this device yet. Once
online, you can save the whole course at <a href="${ROOT}en/progress/#offline">Your progress</a>.`;

/** @param {Request} request */
const keyOf = ({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "");

/** @type {NonNullable<NetworkFirst["plugins"]>[0]} */
const plugin = {
  cacheKeyWillBeUsed: ({ request }) => Promise.resolve(keyOf(request)),
  // The browser's own cache may hold a file of the last publication.
  requestWillFetch: ({ request: { url, redirect } }) =>
    Promise.resolve(new Request(url, { cache: "no-cache", redirect })),
  fetchDidSucceed: ({ response }) =>
    response.status < 500 ? Promise.resolve(response) : Promise.reject(),
  // Nothing is replaced, or part of the next publication could spoil this one.
  cacheWillUpdate: async ({ request, response }) =>
    response.ok && !await caches.match(keyOf(request), { cacheName })
      ? response
      : null,
};

const strategy = new NetworkFirst({
  cacheName,
  networkTimeoutSeconds: 3,
  plugins: [plugin],
});

/** @param {{request: Request, url: URL, event: any}} options */
async function respond(options) {
  if (options.request.mode !== "navigate") return strategy.handle(options);
  const withSlash = new URL(options.url);
  withSlash.pathname += "/"; // as a host adds it
  if (await caches.match(withSlash.origin + withSlash.pathname)) {
    return Response.redirect(withSlash);
  }
  const headers = { "Content-Type": "text/html" };
  return strategy.handle(options)
    .catch(() => new Response(NOT_CACHED, { status: 503, headers }));
}

// Python has a cache of its own, which outlasts publications.
registerRoute(
  ({ request: { url, cache } }) =>
    url.startsWith(ROOT.href) && !url.includes("/assets/python/") &&
    cache !== "no-store",
  respond,
);

async function install() {
  // Whoever saved the whole course keeps the old copy until the new is whole.
  if (await isSaved()) await saveCourse(scope.publication);
  await scope.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== cacheName) {
      await caches.delete(name);
    }
  }
  await scope.clients.claim();
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
