// Lists the files of Pyodide and NumPy, downloads them, and keeps them in a cache.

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

/** Fetch, and throw on an HTTP error. @param {string} address @param {RequestCache} cache */
export async function download(address, cache = "no-cache") {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** Return every file, with its full address. @returns {Promise<File[]>} */
export async function runtimeFiles() {
  /** @type {File[]} */
  const files = await (await download(`${ASSETS}runtime.json`)).json();
  return files.map((file) => ({ ...file, address: ASSETS + file.address }));
}

/** Return the files that would have to be downloaded. */
export async function missingFiles() {
  const cache = await openCache();
  const cached = new Set((await cache?.keys())?.map(({ url }) => url));
  return (await runtimeFiles()).filter(({ address }) => !cached.has(address));
}

/**
 * Return a file from the cache, where it is put first if it is missing.
 * @param {File} file
 * @param {(bytes: number) => void} onBytes called with the size of each chunk
 */
export async function cachedFile({ address, size }, onBytes) {
  const cache = await openCache();
  const cached = await cache?.match(address);
  if (cached) {
    onBytes(size);
    return cached.blob();
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const { body } = await download(address);
  const blob = await new Response(body?.pipeThrough(counter)).blob();
  // A network's sign-in page, say, must not be cached in Python's place.
  if (blob.size !== size) throw new Error(`${address} is incomplete`);
  await cache?.put(address, new Response(blob)).catch(() => {});
  return blob;
}

/** Drop what an older release has left in the cache. @param {File[]} files */
export async function pruneCache(files) {
  const cache = await openCache();
  for (const { url } of await cache?.keys() ?? []) {
    if (!files.some(({ address }) => address === url)) await cache?.delete(url);
  }
}
