// The speaker view. Its plugin is large, and students reading a deck skip it.

import Reveal from "reveal.js";
import { part } from "../dom.js";

/** Return reveal.js's plugin, which opens the view and keeps it in step. */
async function plugin() {
  const { default: Notes } = await import("reveal.js/plugin/notes");
  if (!Reveal.hasPlugin("notes")) Reveal.registerPlugin(Notes());
  return /** @type {ReturnType<typeof Notes>} */ (Reveal.getPlugin("notes"));
}

/** @param {HTMLElement} deck */
export function connectSpeakerView(deck) {
  const open = async () => (await plugin()).open();
  part(deck, ".speaker").onclick = open;
  Reveal.addKeyBinding({ keyCode: 83, key: "S", description: "" }, open);
  addEventListener("message", ({ data }) => {
    // An open view calls to a deck that has been reloaded.
    if (`${data}`.includes('"type":"heartbeat"')) plugin();
  });
}
