// Runs a deck. No other page loads this script, or reveal.js.

import Reveal from "reveal.js";
import { part } from "./dom.js";
import { magnify } from "./live/full-screen.js";
import { startFigures } from "./live/start.js";
import { keepOffline } from "./offline/register.js";
import { quiz } from "./quiz.js";
import { connectKeys, isForDeck } from "./slides/keys.js";
import { connectSpeakerView } from "./slides/speaker.js";

const deck = part(document.body, ".deck");

/** What the room answers is no part of the lecturer's progress. */
const keepNothing = () => ({ read: () => ({}), write() {} });

function switchScheme() {
  const { dataset } = document.body;
  const dark = dataset.mdColorScheme === "slate";
  dataset.mdColorScheme = dark ? "default" : "slate";
}

async function present() {
  deck.classList.add("reveal");
  await Reveal.initialize({
    width: 1280, // as in slides.css
    height: 720,
    margin: 0,
    maxScale: 4,
    center: false,
    controls: false,
    help: false,
    hash: true,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: 0,
    // @ts-expect-error: reveal.js declares this number as null.
    defaultTiming: 60, // turns on the speaker's pacing clock
    keyboardCondition: isForDeck,
  });
  connectKeys();
  connectSpeakerView(deck);
  part(deck, ".scheme").onclick = switchScheme;
  part(deck, ".print").onclick = () => print();

  for (const form of document.forms) quiz(form, keepNothing);
  deck.querySelectorAll(".widget .screen").forEach(magnify);
  startFigures();
  keepOffline().catch(() => {}); // the deck works without it
}

if (document.documentElement.matches(".js")) present();
