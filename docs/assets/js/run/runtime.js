// Lists Python's files, downloads them, and keeps them in a cache.

import { ROOT } from "../site.js";

/** @typedef {{name: string, address: string, size: number}} File */

const ASSETS = new URL("assets/", ROOT);
const CACHE = `linreg-course:python:${ASSETS.pathname}`;

/** Return the cache, unless the browser allows none. */
const openCache = () => self.caches?.open(CACHE).catch(() => undefined);

/** @param {File} file */
export const isNumpy = (file) => file.name.endsWith(".whl");

/** @param {File[]} files */
export const sizeOf = (files) => files.reduce((sum, f) => sum + f.size, 0);

/** @param {string} address @param {RequestCache} cache */
export async function download(address, cache = "no-cache") {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** Return every file, with its whole address. @returns {Promise<File[]>} */
export async function runtimeFiles() {
  /** @type {File[]} */
  const files = await (await download(`${ASSETS}runtime.json`)).json();
  return files.map((file) => ({ ...file, address: ASSETS + file.address }));
}

/** Return the files that would have to be downloaded. */
export async function missingFiles() {
  const kept = (await (await openCache())?.keys() ?? []).map(({ url }) => url);
  return (await runtimeFiles()).filter((file) => !kept.includes(file.address));
}

/**
 * Return a file from the cache, where it is put first if it is missing.
 * @param {File} file
 * @param {(bytes: number) => void} count told of each piece that arrives
 */
export async function cachedFile({ address, size }, count) {
  const cache = await openCache();
  const kept = await cache?.match(address);
  if (kept) {
    count(size);
    return kept.blob();
  }
  const reader = (await download(address)).body?.getReader();
  const pieces = [];
  for (let piece; (piece = (await reader?.read())?.value);) {
    pieces.push(piece);
    count(piece.length);
  }
  const whole = new Blob(pieces);
  // A network's sign-in page, say, must not be kept in Python's place.
  if (whole.size !== size) throw new Error(`${address} is not whole`);
  await cache?.put(address, new Response(whole)).catch(() => {});
  return whole;
}

/** Drop what an older release has left in the cache. @param {File[]} files */
export async function keepOnly(files) {
  const cache = await openCache();
  for (const { url } of await cache?.keys() ?? []) {
    if (!files.some(({ address }) => address === url)) await cache?.delete(url);
  }
}
