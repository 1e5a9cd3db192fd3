// The page's one stream. It is open only while the tab shows, since a browser allows six to a host.

import { isRefresh, isWriting, refresh } from "./morph.js";
import { showTimes } from "./times.js";
import { words } from "./toasts.js";

const SILENCE_MS = 50_000;
const BANNER_DELAY_MS = 2000;
const ECHO_MS = 4000;
const RETRY_MS = 2000;
const REFRESH_TIMEOUT_MS = 15_000;
const banner = document.getElementById("connection");
// Fragments whose refresh failed.
const owed = new Set();
// Logs in which earlier entries were asked for, which a refresh must bring along.
const lengthened = new WeakSet();

let cursor = words.cursor;
let source = null;
let failures = 0;
let heardAt = 0;
let timer, bannerTimer, retryTimer;

const watchers = () => [...document.querySelectorAll("[data-watch]")];

// Only the outermost, since it brings those inside it along.
function refreshAll(elements) {
  for (const element of elements) {
    if (!elements.some((other) => other !== element && other.contains(element))) refresh(element);
  }
}

function invalidate(topics) {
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
  invalidate(entries.length ? [...topics, "log"] : topics);
  entries.forEach(add);
  showTimes();
}

function warn(reason) {
  for (const note of banner.children) note.hidden = note.dataset.reason !== reason;
}

// Not while that would lose someone's words. The stream is tried again, so this comes round until they are saved.
function reloadWhenIdle(reason) {
  if (!isWriting()) return location.reload();
  warn(reason);
  banner.hidden = false;
}

function alive() {
  failures = 0;
  heardAt = Date.now();
  warn("offline");
  clearTimeout(bannerTimer);
  bannerTimer = null;
  banner.hidden = true;
  document.documentElement.dataset.live = "";
  document.dispatchEvent(new Event("stream:alive"));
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
  if (reply?.status === 404) location.reload();
  else if (reply?.redirected) reloadWhenIdle("signed-out");
}

function lost() {
  if (source?.readyState === EventSource.CLOSED) checkSeat();
  disconnect();
  bannerTimer ??= setTimeout(() => (banner.hidden = false), BANNER_DELAY_MS);
  timer = setTimeout(connect, Math.min(300 * 2 ** failures++, 5000));
}

// The server doesn't know this page's cursor, as after a restore.
function fallBehind() {
  disconnect();
  reloadWhenIdle("behind");
  timer = setTimeout(connect, 5000);
}

function connect() {
  disconnect();
  if (!words.stream || document.hidden) return;
  const url = new URL(words.stream, location);
  url.searchParams.set("cursor", cursor);
  source = new EventSource(url);
  for (const type of ["open", "ping", "message"]) source.addEventListener(type, alive);
  source.addEventListener("message", receive);
  source.addEventListener("reload", fallBehind);
  source.addEventListener("error", lost);
  timer = setTimeout(lost, SILENCE_MS);
}

// A write got through, so the stream should speak of it. After a phone changes networks, it can be dead and not know.
export function expectNews(since) {
  if (!source) return connect();
  setTimeout(() => heardAt < since && source && connect(), ECHO_MS);
}

function retry() {
  retryTimer = null;
  if (!("live" in document.documentElement.dataset)) return retryLater();
  refreshAll([...owed].filter((element) => element.isConnected));
  owed.clear();
}

function retryLater() {
  retryTimer ??= setTimeout(retry, RETRY_MS);
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (!isRefresh(ctx)) return;
  ctx.request.timeout = REFRESH_TIMEOUT_MS;
  const oldest = lengthened.has(ctx.sourceElement) && [...ctx.sourceElement.querySelectorAll(":scope > .entry")].at(-1);
  if (oldest) ctx.request.body.set("through", oldest.id.replace("entry-", ""));
});

document.addEventListener("click", ({ target }) => target.closest(".log-more") && lengthened.add(target.closest(".log")));

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const failed = ctx.status.startsWith("error") || ctx.response?.status >= 500 || ctx.response?.raw.redirected;
  if (!isRefresh(ctx) || !failed) return;
  owed.add(ctx.sourceElement);
  retryLater();
});

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", lost);
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => persisted && connect());
connect();
