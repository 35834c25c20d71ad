// The page's part in working offline: it starts the service worker, and makes
// download links work, since browsers send those past a service worker.

import { make, saveAs } from "../dom.js";
import { LANGUAGE, ROOT } from "../site.js";

/** The build that this page is from. `mkdocs serve` gives none. */
export const { publication = "" } = document.documentElement.dataset;
const NETWORK_TIMEOUT_MS = 3000;
const NEEDS_NETWORK = LANGUAGE === "ko"
  ? " (이 파일은 인터넷에 연결해야 받을 수 있습니다.)"
  : " (This file needs a network.)";

/** Ask again for all that the page has loaded, so that a new worker keeps it. */
function cacheThisPage() {
  const asked = new Set();
  /** @param {string} address */
  const ask = (address) => {
    if (asked.has(address) || address.includes("/assets/python/")) return;
    asked.add(address);
    // An unread body would keep this worker busy, and the next one waiting.
    fetch(address).then((response) => response.blob()).catch(() => {});
  };
  ask(location.href);
  const observer = new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) ask(name);
  });
  observer.observe({ type: "resource", buffered: true });
}

/** Download from the host, or else from the cache. @param {MouseEvent} event */
async function followDownload(event) {
  const link = /** @type {Element} */ (event.target).closest("a[download]");
  if (!(link instanceof HTMLAnchorElement)) return;
  if (!link.href.startsWith(ROOT.href)) return;
  event.preventDefault();
  const name = link.download || (link.pathname.split("/").at(-1) ?? "");
  const signal = AbortSignal.timeout(NETWORK_TIMEOUT_MS);
  const probe = fetch(`${ROOT}offline.json`, { cache: "no-store", signal });
  const online = await probe.then(({ ok }) => ok, () => false);
  link.querySelector("small")?.remove();
  if (online) return saveAs(link.href, name);
  const cached = await fetch(link.href).catch(() => undefined);
  if (cached?.ok) return saveAs(URL.createObjectURL(await cached.blob()), name);
  const notice = make("small", "", NEEDS_NETWORK);
  notice.role = "alert";
  link.append(notice);
}

/** Register the service worker or, under `mkdocs serve`, remove it. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  if (!publication) {
    const leftover = await workers.getRegistration();
    if (leftover?.scope === ROOT.href) await leftover.unregister();
    return;
  }
  document.body.addEventListener("click", followDownload);
  workers.oncontrollerchange = cacheThisPage;
  const registration = await workers.register(new URL("sw.js", ROOT));
  await registration?.update();
  // A new worker may have taken over before this script was listening.
  const isCached = await caches.match(location.pathname);
  if (workers.controller && !isCached) cacheThisPage();
}
