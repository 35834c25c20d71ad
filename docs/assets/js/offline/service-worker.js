// Answers from the browser's copy of the site, for as long as that is the
// latest publication or there is no network, and at once for a link within the
// course. A page never gets a file of another publication than its own.

import { registerRoute } from "workbox-routing";
import { Strategy } from "workbox-strategies";
import { ROOT } from "../site.js";
import { latest, PREFIX, saveWhole, WHOLE } from "./copy.js";

/** @type {any} A service worker's scope, for which the checker has no types. */
const scope = self;
/** @type {string} The build writes this above the bundle. */
const PUBLICATION = scope.publication;
const CACHE = PREFIX + PUBLICATION;
// Python has a store of its own, which outlasts publications.
const PASSED_ON = /\/assets\/python\/|\/publication\.txt$|\.pdf$/;

/** @param {string} address */
const keyOf = (address) => address.replace(/(index\.html)?([?#].*)?$/, "");
/** The entry that marks a tab or worker as newer than this script. */
const newerMark = (/** @type {string} */ client) => `${ROOT}newer/${client}`;

class OnePublication extends Strategy {
  /**
   * @override
   * @param {Request} request
   * @param {import("workbox-strategies").StrategyHandler} handler
   */
  async _handle(request, handler) {
    /** @type {{clientId: string, resultingClientId: string}} */
    const { clientId, resultingClientId } = /** @type {any} */ (handler.event);
    const [isPage, key] = [request.mode === "navigate", keyOf(request.url)];
    const { redirect } = request;
    const online = () => fetch(request.url, { cache: "no-cache", redirect });
    const passOn = async (/** @type {Promise<Response>} */ response) => {
      const mark = newerMark(resultingClientId);
      if (resultingClientId) await handler.cachePut(mark, new Response());
      return response;
    };

    const [isNewer, kept] = await Promise.all(
      [newerMark(clientId), key].map((entry) => handler.cacheMatch(entry)),
    );
    if (isNewer && !isPage) return passOn(online());
    // A link within the course need not wait for the network: the page that
    // it opens asks for a newer publication, and reloads if there is one.
    const isLink = request.cache === "default" && !isNewer &&
      request.referrer.startsWith(ROOT.href);
    if (kept && (!isPage || isLink)) return kept;
    const [now, response] = await Promise.all([latest(), kept ?? online()]);
    if (now !== undefined && now !== PUBLICATION) {
      if (!isPage) return Response.error();
      return passOn(kept ? online() : Promise.resolve(response));
    }
    if (now && !kept) {
      handler.waitUntil(handler.cachePut(key, response.clone()));
    }
    return response;
  }
}

registerRoute(
  ({ url }) => url.href.startsWith(ROOT.href) && !PASSED_ON.test(url.pathname),
  new OnePublication({ cacheName: CACHE }),
);

/** @returns {Promise<{publication?: string, files: string[]}>} */
function ask(/** @type {Worker} */ tab) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage(PUBLICATION, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, 1000, { files: [] });
  });
}

/** Keep what the open tabs have loaded, which the browser still holds. */
async function keepOpenPages() {
  const cache = await caches.open(CACHE);
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  const answers = await Promise.all(tabs.map(ask));
  const files = answers.filter((tab) => tab.publication === PUBLICATION)
    .flatMap((tab) => tab.files.map(keyOf))
    .filter((file) => file.startsWith(ROOT.href) && !PASSED_ON.test(file));
  await Promise.allSettled([...new Set(files)].map(async (file) => {
    if (await cache.match(file)) return;
    await cache.add(new Request(file, { cache: "force-cache" }));
  }));
}

async function install() {
  await keepOpenPages();
  // Whoever saved the whole course keeps the old one until the new is whole.
  if (await caches.match(WHOLE)) await saveWhole(PUBLICATION);
  await scope.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
  await keepOpenPages(); // what they have loaded meanwhile; older tabs reload
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
