// Indexes and searches off the main thread, so that typing never waits.

import { searcher } from "./rank.js";

/** @type {Promise<ReturnType<typeof searcher>> | undefined} */
let ready;

self.onmessage = async ({ data: { index, query } }) => {
  ready ??= fetch(index).then((response) => response.json()).then(searcher);
  const search = await ready.catch(() => undefined); // the download failed
  postMessage(search && { query, ...search(query) });
};
