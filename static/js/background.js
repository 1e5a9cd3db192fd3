// A hidden tab has closed its stream, yet its title should tell of news. So it listens for the tray's topics alone.
// Of a browser's hidden tabs only the latest does, since a browser allows six streams to a host.

import { refresh } from "./morph.js";
import { words } from "./toasts.js";

// A page that is being left is hidden too.
const DELAY_MS = 1000;
const tabs = new BroadcastChannel("penuche.background");
let source = null;
let hiddenAt = Date.now();
let timer;

function hear({ data }) {
  const tray = document.getElementById("tray");
  const watched = ["*", ...tray.dataset.watch.split(" ")];
  if (JSON.parse(data).topics.some((topic) => watched.includes(topic))) refresh(tray);
}

function listen() {
  if (source || !document.hidden || !words.stream || !document.getElementById("tray")) return;
  const url = new URL(words.stream, location);
  url.searchParams.set("cursor", words.cursor);
  source = new EventSource(url);
  source.addEventListener("message", hear);
  tabs.postMessage({ hiddenAt });
}

function stop() {
  clearTimeout(timer);
  source?.close();
  source = null;
}

function listenSoon() {
  clearTimeout(timer);
  timer = setTimeout(listen, DELAY_MS);
}

function handOver() {
  if (source) tabs.postMessage({ isFree: true });
  stop();
}

tabs.addEventListener("message", ({ data }) => {
  if (data.isFree) listenSoon();
  else if (data.hiddenAt > hiddenAt) stop();
  else if (source && data.hiddenAt < hiddenAt) tabs.postMessage({ hiddenAt });
});
document.addEventListener("visibilitychange", () => {
  hiddenAt = Date.now();
  if (document.hidden) listenSoon();
  else handOver();
});
addEventListener("pagehide", handOver);
listenSoon();
