// Saves the whole course in the browser. Each publication (one build of the
// site, named by a hash of its contents) has a cache of its own.

import { cachedFile, download, missingFiles, sizeOf } from "../run/runtime.js";
import { ROOT } from "../site.js";

export const PREFIX = `linreg-course:site:${ROOT.pathname}:`;
const SAVED_FLAG = `${ROOT}saved-whole`;

/** Return whether the reader has saved the whole course. */
export const isSaved = async () => !!await caches.match(SAVED_FLAG);

/**
 * Return a publication's files and their size. Throw if it is not the latest.
 * @param {string} publication
 * @returns {Promise<{files: string[], size: number}>}
 */
async function manifest(publication) {
  const list = await (await download(`${ROOT}offline.json`, "no-store")).json();
  if (list.publication !== publication) throw new Error("Out of date.");
  return list;
}

/** Return the bytes that saving would download. @param {string} publication */
export const downloadSize = async (publication) =>
  (await manifest(publication)).size + sizeOf(await missingFiles());

/**
 * Save every page, and Python.
 * @param {string} publication
 * @param {(share: number) => void} onProgress
 */
export async function saveCourse(publication, onProgress = () => {}) {
  const cache = await caches.open(PREFIX + publication);
  const { files, size } = await manifest(publication);
  const python = await missingFiles();
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / (size + sizeOf(python)));
  };
  await Promise.all([
    ...files.map(async (file) => {
      await cache.put(ROOT + file, await download(ROOT + file, "no-store"));
      count(size / files.length);
    }),
    ...python.map((file) => cachedFile(file, count)),
  ]);
  await manifest(publication); // it must not have changed meanwhile
  if ((await missingFiles()).length) throw new Error("No room for Python.");
  await cache.put(SAVED_FLAG, new Response());
}
