// The page's one stream. It is open only while the tab shows, since a browser allows six to a host.
// Where a proxy or a tunnel holds it back, the page polls from the same cursor, and the server keeps each poll until there is news.

import { isRefresh, isWriting, refresh } from "./morph.js";
import { shelf } from "./storage.js";
import { showTimes } from "./times.js";
import { words } from "./toasts.js";

// The server pings at once, again after a second, and then every twenty.
const GREETING_MS = 2500;
const SILENCE_MS = 30_000;
const POLL_TIMEOUT_MS = { now: 15_000, wait: 60_000 };
const POLLING_MS = 15 * 60_000;
const BANNER_DELAY_MS = 2000;
const ECHO_MS = 4000;
const RETRY_MS = 2000;
const REFRESH_TIMEOUT_MS = 15_000;
const banner = document.getElementById("connection");
// Fragments whose refresh failed.
const owed = new Set();
// Logs in which earlier entries were asked for, which a refresh must bring along.
const lengthened = new WeakSet();
// What came with an event for an element that it changed, which then has nothing to fetch.
const delivered = new WeakMap();
// That the stream is held back, so that the next page needn't find out again.
const findings = shelf("stream", POLLING_MS);

let cursor = words.cursor;
let source = null;
let pings = 0;
let asking = null;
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

// The theme is outside every fragment. It is taken from a fresh copy of the page, so that nothing typed is lost.
async function followLook() {
  const reply = await fetch(location.href).catch(() => null);
  if (!reply?.ok || reply.redirected) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  const { look, accent } = fresh.documentElement.dataset;
  if (!look) return;
  Object.assign(document.documentElement.dataset, { look, accent });
  document.getElementById("look")?.remove();
  const sheet = fresh.getElementById("look");
  if (sheet) document.querySelector("link[rel=stylesheet]").after(sheet);
}

function invalidate(topics, redrawn) {
  if (topics.includes("look")) followLook();
  if (topics.includes(`seat:${words.seat}`)) return location.reload();
  const hears = (element) => element.dataset.watch.split(" ").some((topic) => topics.includes(topic));
  const stale = topics.includes("*") ? watchers() : watchers().filter(hears);
  for (const element of stale) delivered.set(element, redrawn[element.id]);
  refreshAll(stale);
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
  const { entries, topics, redrawn = {} } = JSON.parse(event.data);
  cursor = event.lastEventId;
  invalidate(entries.length ? [...topics, "log"] : topics, redrawn);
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
}

function stopAsking() {
  clearTimeout(timer);
  asking?.abort();
  asking = null;
}

function closeStream() {
  source?.close();
  source = null;
}

function disconnect() {
  stopAsking();
  closeStream();
  delete document.documentElement.dataset.live;
}

function lost() {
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

function address(query) {
  const url = new URL(words.stream, location);
  for (const [name, value] of Object.entries({ cursor, ...query })) url.searchParams.set(name, value);
  return url;
}

// Its reply holds the stream's own events. The status tells what EventSource doesn't: that the seat or the sign-in is gone.
async function poll(how) {
  stopAsking();
  const { signal } = (asking = new AbortController());
  timer = setTimeout(lost, POLL_TIMEOUT_MS[how]);
  const reply = await fetch(address({ poll: how }), { signal }).catch(() => null);
  const text = await reply?.text().catch(() => null);
  if (signal.aborted) return;
  if (reply?.status === 404) return location.reload();
  if (!reply?.ok || reply.redirected || text === null) {
    lost();
    return reply?.redirected && reloadWhenIdle("signed-out");
  }
  if (/^event: reload$/m.test(text)) return fallBehind();
  if (source) giveUpStream();
  alive();
  const news = [...text.matchAll(/(?:^|\n)id: (\S+)\ndata: ([^\n]+)/g)];
  clearTimeout(timer);
  // The pause gathers a burst into one request, and keeps a server that answers with nothing from being hammered.
  const pause = how === "now" ? 0 : news.length ? 200 : 1000;
  timer = setTimeout(() => (findings.get("held") ? poll("wait") : listen()), pause);
  for (const [, lastEventId, data] of news) receive({ lastEventId, data });
}

// A later request overtook it, so it is held back and not merely slow.
function giveUpStream() {
  closeStream();
  findings.set("held", {});
}

function awaitStream() {
  stopAsking();
  timer = setTimeout(poll, pings < 2 ? GREETING_MS : SILENCE_MS, "now");
}

function heard({ type }) {
  if (type === "ping") pings++;
  alive();
  awaitStream();
}

function broke() {
  if (pings) return lost();
  source.close();
  poll("now");
}

function listen() {
  pings = 0;
  source = new EventSource(address());
  for (const type of ["ping", "message"]) source.addEventListener(type, heard);
  source.addEventListener("message", receive);
  source.addEventListener("reload", fallBehind);
  source.addEventListener("error", broke);
  awaitStream();
}

function connect() {
  disconnect();
  if (!words.stream || document.hidden) return;
  if (findings.get("held")) poll("now");
  else listen();
}

// A write got through, so the stream should speak of it. After a phone changes networks, it can be dead and not know.
export function expectNews(since) {
  if (!source && !asking) return connect();
  setTimeout(() => heardAt < since && (source || asking) && connect(), ECHO_MS);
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
  // It passes for a reply, so that it waits its turn behind a fetch that is under way, and morphs in as one does.
  const html = delivered.get(ctx.sourceElement);
  delivered.delete(ctx.sourceElement);
  if (html) ctx.fetch = async () => new Response(html);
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
