// The page's one stream. It is open only while the tab shows, since a browser allows six to a host.

import { refresh } from "./morph.js";
import { showTimes } from "./times.js";
import { words } from "./toasts.js";

const SILENCE_MS = 50_000;
const BANNER_DELAY_MS = 2000;
const banner = document.getElementById("connection");

let cursor = words.cursor;
let source = null;
let failures = 0;
let timer, bannerTimer;

const watchers = () => [...document.querySelectorAll("[data-watch]")];

// Only the outermost, since it brings those inside it along.
function refreshAll(elements) {
  for (const element of elements) {
    if (!elements.some((other) => other !== element && other.contains(element))) refresh(element);
  }
}

function stir(topics) {
  if (topics.includes(`seat:${words.seat}`)) return location.reload();
  const hears = (element) => element.dataset.watch.split(" ").some((topic) => topics.includes(topic));
  refreshAll(topics.includes("*") ? watchers() : watchers().filter(hears));
}

function add(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const entry = template.content.firstElementChild;
  document.getElementById("announcer").textContent = entry.dataset.says;
  const log = document.querySelector("[data-log]");
  if (log && !document.getElementById(entry.id)) {
    entry.classList.add("fresh");
    log.prepend(entry);
    htmx.process(entry);
  }
  document.dispatchEvent(new CustomEvent("log:entry", { detail: { entry, html } }));
}

function receive(event) {
  const { entries, topics } = JSON.parse(event.data);
  cursor = event.lastEventId;
  stir(entries.length ? [...topics, "log"] : topics);
  entries.forEach(add);
  showTimes();
}

function alive() {
  failures = 0;
  clearTimeout(bannerTimer);
  bannerTimer = null;
  banner.hidden = true;
  document.documentElement.dataset.live = "";
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE_MS);
}

function disconnect() {
  clearTimeout(timer);
  source?.close();
  source = null;
  delete document.documentElement.dataset.live;
}

// EventSource doesn't say why it failed. If the seat or the sign-in is gone, so is the page.
async function checkSeat() {
  const reply = await fetch(words.stream, { method: "HEAD" }).catch(() => null);
  if (reply?.status === 404 || reply?.redirected) location.reload();
}

function lost() {
  if (source?.readyState === EventSource.CLOSED) checkSeat();
  disconnect();
  bannerTimer ??= setTimeout(() => (banner.hidden = false), BANNER_DELAY_MS);
  timer = setTimeout(connect, Math.min(300 * 2 ** failures++, 5000));
}

function connect() {
  disconnect();
  if (!words.stream || document.hidden) return;
  const url = new URL(words.stream, location);
  url.searchParams.set("cursor", cursor);
  source = new EventSource(url);
  for (const type of ["open", "ping", "message"]) source.addEventListener(type, alive);
  source.addEventListener("message", receive);
  source.addEventListener("reload", () => location.reload());
  source.addEventListener("error", lost);
  timer = setTimeout(lost, SILENCE_MS);
}

// A write got through, so the server is back, whatever the retry timer thinks.
export function catchUp() {
  if (!source) connect();
}

// A refresh that fails is owed until it works.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const failed = !ctx.response || ctx.response.status >= 500;
  if (ctx.sourceEvent?.type === "refresh" && failed) setTimeout(() => refresh(ctx.sourceElement), 2000);
});

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", lost);
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => persisted && connect());
connect();
