// On the GM's table, a link opens beside it. The page is fetched whole, and its content moved in.

import { dialog } from "./dialog.js";
import { showTimes } from "./times.js";
import { toast, words } from "./toasts.js";

const beside = document.getElementById("beside");
const [back, whole, close] = ["back", "whole", "close"].map((name) => document.getElementById(`beside-${name}`));
const { within, table, fights } = beside.dataset;
// The addresses that led here, the open one last.
let trail = [];
let opener = null;
let visits = 0;

const sheet = () => beside.querySelector("[data-beside-page]");
const has = (selector, attribute, value) => [...document.querySelectorAll(selector)].some((each) => each[attribute] === value);
const ownScripts = new Set([...document.scripts].map((script) => script.src));

// A fight's board needs the whole window.
function fits(url) {
  return url.origin === location.origin && url.pathname.startsWith(within) && !url.pathname.startsWith(fights);
}

function mayLeave() {
  const texts = [...beside.querySelectorAll("[data-suggest] textarea")];
  return texts.every((text) => text.value === text.defaultValue) || confirm(beside.dataset.unsaved);
}

async function fetchPage(url) {
  const reply = await fetch(url);
  const isPage = reply.headers.get("Content-Type")?.startsWith("text/html") && fits(new URL(reply.url));
  return isPage ? new DOMParser().parseFromString(await reply.text(), "text/html") : null;
}

function borrowStyles(page) {
  const wanted = [...page.querySelectorAll("head link[rel=stylesheet]")].filter((link) => !has("link", "href", link.href));
  const loading = wanted.map((link) => new Promise((settle) => {
    document.head.append(Object.assign(document.importNode(link), { onload: settle, onerror: settle }));
  }));
  return Promise.all(loading);
}

async function open(url, { steps = [...trail, url] } = {}) {
  if (url.pathname === table) return shut();
  const visit = ++visits;
  const page = await fetchPage(url).catch(() => undefined);
  if (page === undefined) return toast(words.offline);
  if (page === null) return location.assign(url);
  await borrowStyles(page);
  if (visit !== visits) return;
  const fresh = sheet().cloneNode();
  fresh.append(...page.getElementById("content").childNodes);
  sheet().replaceWith(fresh);
  [trail, whole.href, back.hidden, beside.hidden] = [steps, url, steps.length < 2, false];
  htmx.process(fresh);
  showTimes();
  // A page's own script looks for its elements as it starts, so it has to start afresh.
  for (const { src } of page.scripts) if (src && !ownScripts.has(src)) import(`${src}?visit=${visit}`);
  fresh.focus({ preventScroll: true });
  const part = url.hash && fresh.querySelector(`#${CSS.escape(url.hash.slice(1))}`);
  if (part) fresh.scrollTop = part.offsetTop;
}

function shut() {
  visits++;
  [trail, beside.hidden] = [[], true];
  sheet().replaceChildren();
  if (opener?.isConnected) opener.focus({ preventScroll: true });
}

// The bars lead away from the table, and so do the buttons and menus of other topics, unless they say otherwise.
function isForBeside(link) {
  if (link.matches("[target], [download], [hx-get], [href^='#']") || !link.closest("main, #dialog")) return false;
  return link.closest("#beside, .scene-screen, [data-beside]") || !link.matches(".button, .menu-items a");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link === whole || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const url = new URL(link.getAttribute("href"), beside.contains(link) ? trail.at(-1) : location);
  if (!fits(url) || !isForBeside(link)) return;
  event.preventDefault();
  if (!mayLeave()) return;
  if (dialog.contains(link)) dialog.close();
  if (!beside.contains(link)) opener = link;
  open(url);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "get" || !form.closest("#beside, #dialog")) return;
  const url = new URL(form.getAttribute("action") ?? "", trail.at(-1) ?? location);
  if (!fits(url)) return;
  event.preventDefault();
  url.search = new URLSearchParams(new FormData(form, event.submitter));
  dialog.close();
  open(url);
});

// Saving what is open beside the table leads on to its next page there, too.
document.addEventListener("htmx:before:response", ({ detail: { ctx } }) => {
  const url = ctx.hx?.redirect && new URL(ctx.hx.redirect, location);
  if (!url || !fits(url) || beside.hidden || !ctx.sourceElement.closest("#beside, #dialog")) return;
  delete ctx.hx.redirect;
  ctx.response.headers = new Headers(ctx.response.headers);
  ctx.response.headers.delete("HX-Redirect");
  open(url);
}, { capture: true });

back.addEventListener("click", () => mayLeave() && open(trail.at(-2), { steps: trail.slice(0, -1) }));
close.addEventListener("click", () => mayLeave() && shut());
beside.addEventListener("keydown", ({ key }) => key === "Escape" && !beside.querySelector(".menu[open]") && mayLeave() && shut());
