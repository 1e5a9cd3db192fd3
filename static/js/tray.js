// The tray opens for what is new, and says so in the tab's title. It takes no focus, and makes way for typing.

import "./background.js";

const TYPING = "textarea, input:not([type=radio], [type=checkbox])";
const SEEN = "penuche.tray.put-away";
const root = document.documentElement;
const title = document.title;
const panel = () => document.getElementById("tray-items");
const items = () => [...document.querySelectorAll("#tray [data-item]")];
const keyOf = (item) => item.dataset.item;

// A browser may forbid storage.
function stored(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

// Safari plays only through a context that was started during a tap, so one is kept.
let audio;

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

const alerts = {
  chime() {
    wakeAudio();
    const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, audio.currentTime).exponentialRampToValueAtTime(0.001, audio.currentTime + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    // By the wall clock, or a chime that wasn't allowed would sound at the next tap.
    setTimeout(() => tone.stop(), 800);
  },
  buzz: () => navigator.vibrate?.(200),
};
const wants = (name) => stored(() => localStorage.getItem(`penuche.tray.${name}`)) === "true";

let known = new Set(items().map(keyOf));
let putAway = stored(() => JSON.parse(sessionStorage.getItem(SEEN))) ?? [];
let isOpen = false;
let left = null;
// What arrived since the page opened, until its twin has been in sight. A phone is often scrolled past that.
let unnoticed = new Set();

function isOnPage(item) {
  const twin = document.getElementById(item.dataset.twin);
  if (!twin || !unnoticed.has(keyOf(item))) return Boolean(twin);
  const isAbove = twin.getBoundingClientRect().bottom < document.getElementById("tray").getBoundingClientRect().bottom;
  if (!isAbove) unnoticed.delete(keyOf(item));
  return !isAbove;
}

function makeWay() {
  const field = document.activeElement;
  const [over, under] = [panel()?.getBoundingClientRect(), field.getBoundingClientRect()];
  const isTyping = over && field.matches(TYPING) && !field.closest("#tray, dialog");
  const overlaps = isTyping && under.right > over.left && under.bottom > over.top && under.top < over.bottom;
  root.toggleAttribute("data-tray-aside", Boolean(overlaps));
}

function draw() {
  const waiting = items();
  for (const item of waiting) item.toggleAttribute("data-on-page", isOnPage(item));
  const asks = (item) => !putAway.includes(keyOf(item)) && !item.hasAttribute("data-on-page");
  isOpen &&= Boolean(panel());
  root.dataset.tray = isOpen ? "open" : waiting.some(asks) ? "asking" : "shut";
  document.title = waiting.length ? `(${waiting.length}) ${title}` : title;
  document.getElementById("tray-bell")?.setAttribute("aria-expanded", root.dataset.tray !== "shut");
  for (const name in alerts) document.getElementById(`tray-${name}`)?.setAttribute("aria-pressed", wants(name));
  const height = panel()?.offsetHeight;
  root.style.setProperty("--tray-height", `${height ? height + 8 : 0}px`);
  makeWay();
}

function hear() {
  const keys = items().map(keyOf);
  if (keys.some((key) => !known.has(key))) for (const name in alerts) if (wants(name)) alerts[name]();
  unnoticed = new Set(keys.filter((key) => unnoticed.has(key) || !known.has(key)));
  known = new Set(keys);
  draw();
}

function shut() {
  isOpen = false;
  putAway = items().map(keyOf);
  stored(() => sessionStorage.setItem(SEEN, JSON.stringify(putAway)));
}

// An item may bring something that shows what came of answering it, and so must outlast it.
function leaveBehind(template) {
  if (!template || document.querySelector(template.dataset.unless)) return;
  left?.remove();
  left = document.body.appendChild(template.content.firstElementChild.cloneNode(true));
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#tray")) return;
  leaveBehind(target.closest("button")?.closest("[data-item]")?.querySelector("template[data-unless]"));
  if (target.closest("[data-tray-shut]") || (isOpen && target.closest("[data-tray-toggle]"))) shut();
  else if (target.closest("[data-tray-toggle]")) isOpen = true;
  // Safari leaves the caret where it was, and the tray would go on making way for it.
  target.closest("[data-tray-toggle]")?.focus();
  for (const name in alerts) {
    if (!target.closest(`#tray-${name}`)) continue;
    stored(() => localStorage.setItem(`penuche.tray.${name}`, !wants(name)));
    if (wants(name)) alerts[name]();
  }
  draw();
});
document.addEventListener("click", () => wants("chime") && wakeAudio());
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || !target.closest("#tray")) return;
  shut();
  draw();
});
document.addEventListener("htmx:after:swap", hear);
for (const type of ["focusin", "focusout", "scroll"]) document.addEventListener(type, makeWay, { capture: true, passive: true });
addEventListener("scroll", () => unnoticed.size && draw(), { passive: true });
addEventListener("resize", draw);
draw();
