// What the GM shows opens by itself, zooms, and closes when the screens are cleared. A pasted picture is shown.

import { dialog } from "./dialog.js";
import { toast } from "./toasts.js";

const MAX_ZOOM = 8;
const TYPING = "textarea, input:not([type=radio], [type=checkbox])";
// The showing that opened the viewer, and the last that was offered, which mustn't open again once it is closed.
let opened = "";
let offered = "";
let lookingAt = "";
let zoom = 1;
let spread = 0;

const viewer = () => dialog.querySelector(".viewer");
const body = () => document.getElementById("viewer-body");

function stopLooking() {
  document.getElementById(`looked-${lookingAt}`)?.dispatchEvent(new Event("looked"));
  lookingAt = "";
}

function follow() {
  const look = document.querySelector("#tray [data-showing]:not([data-showing=''])");
  const showing = look?.dataset.showing ?? "";
  if (viewer() && viewer().dataset.handout !== lookingAt) {
    stopLooking();
    [lookingAt, zoom] = [viewer().dataset.handout, 1];
  }
  if (!showing && opened && viewer()) dialog.close();
  // It never takes the place of a form or of typing. The tray holds it meanwhile.
  const isBusy = dialog.open ? !viewer() : document.activeElement.matches(TYPING);
  if (showing && (showing === offered || isBusy)) return;
  opened = offered = showing;
  if (look) htmx.ajax("GET", look.getAttribute("hx-get"), "#dialog");
}

function magnify(factor, clientX, clientY) {
  const [box, before] = [body().getBoundingClientRect(), zoom];
  const [x, y] = clientX === undefined ? [box.width / 2, box.height / 2] : [clientX - box.left, clientY - box.top];
  const [left, top] = [body().scrollLeft + x, body().scrollTop + y];
  zoom = Math.min(MAX_ZOOM, Math.max(1, zoom * factor));
  viewer().style.setProperty("--magnified", zoom);
  body().scrollTo((left * zoom) / before - x, (top * zoom) / before - y);
}

function showPasted(event, { files, types }) {
  const form = document.getElementById("pasted-picture");
  const picture = [...files].find((file) => file.type.startsWith("image/"));
  // Words copied from a word processor come with a picture of themselves.
  const isWords = event.target.matches?.(TYPING) && types.includes("text/plain");
  if (!form || !files.length || dialog.open || isWords) return;
  event.preventDefault();
  const chosen = new DataTransfer();
  chosen.items.add(picture ?? files[0]);
  form.elements.picture.files = chosen.files;
  toast(form.dataset.sending);
  form.requestSubmit();
}

dialog.addEventListener("close", () => {
  opened = "";
  stopLooking();
});
dialog.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-magnify]");
  if (button && body()) magnify(Number(button.dataset.magnify));
  if (target.closest(".viewer a")) stopLooking();
});
dialog.addEventListener("dblclick", ({ target, clientX, clientY }) => {
  if (target.closest(".shown-figure")) magnify(zoom > 1 ? 0 : 2.5, clientX, clientY);
});
dialog.addEventListener("touchstart", () => (spread = 0), { passive: true });
dialog.addEventListener("touchmove", ({ target, touches: [one, other] }) => {
  if (!other || !target.closest(".shown-figure")) return;
  const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  if (spread) magnify(now / spread, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
  spread = now;
}, { passive: true });

document.addEventListener("paste", (event) => showPasted(event, event.clipboardData));
document.addEventListener("drop", (event) => showPasted(event, event.dataTransfer));
document.addEventListener("dragover", (event) => {
  const takesIt = document.getElementById("pasted-picture") && !dialog.open;
  if (takesIt && event.dataTransfer.types.includes("Files")) event.preventDefault();
});
document.addEventListener("htmx:after:swap", follow);
document.addEventListener("DOMContentLoaded", follow);
