// Requests: CSRF, one-use keys, double taps and refusals.

import { dialog } from "./dialog.js";
import { csrfToken } from "./fields.js";
import { expectNews } from "./live.js";
import { forgetTyping, isRefresh } from "./morph.js";
import { clearComplaints, complain, toast, toastOnNextPage, words } from "./toasts.js";
import { AWAY, holdBack, resolveClash } from "./unsent.js";

const DOUBLE_TAP_MS = 400;
let attempts = new WeakMap();

// `crypto.randomUUID` is missing over plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// The same request from the same control keeps its key until it is answered, and for a double tap's length.
function attemptFor({ sourceElement, request }) {
  const values = [...request.body].filter(([name]) => !name.startsWith("initial-")).map(([name, value]) => [name, value.name ?? value]);
  const content = JSON.stringify([request.action, values]);
  const last = attempts.get(sourceElement);
  if (last?.content === content && (!last.answered || Date.now() - last.began < DOUBLE_TAP_MS)) return last;
  const attempt = { content, key: newKey(), began: Date.now(), answered: false };
  attempts.set(sourceElement, attempt);
  return attempt;
}

function succeed(ctx) {
  const { sourceElement: source, response } = ctx;
  const message = response.headers.get("X-Toast");
  const show = response.headers.has("HX-Redirect") ? toastOnNextPage : toast;
  if (message) show(decodeURIComponent(message), { undo: response.headers.get("X-Undo") });
  clearComplaints(source);
  forgetTyping(ctx);
  htmx.trigger(source, "form:saved", { ctx });
  if (response.status === 204 && dialog.contains(source) && !source.closest("[data-stay]")) dialog.close();
  if (!response.headers.has("HX-Redirect")) expectNews(ctx.attempt.began);
}

async function fail(ctx) {
  const { sourceElement: source, response } = ctx;
  if (isRefresh(ctx)) {
    if (![403, 404].includes(response.status)) return;
    return source.dataset.gone === "remove" ? source.remove() : location.reload();
  }
  if (AWAY.includes(response.status)) return missed(ctx);
  const plain = response.headers.get("Content-Type")?.startsWith("text/plain");
  const message = plain ? await response.raw.text() : words.failed;
  const named = (header) => response.headers.get(header)?.split(" ").map(decodeURIComponent);
  if (named("X-Clash")) resolveClash(ctx, message, named("X-Clash"));
  else complain(source, message, named("X-Invalid"));
}

function missed(ctx) {
  if (!holdBack(ctx)) complain(ctx.sourceElement, words.offline);
}

function answered(event) {
  const { ctx } = event.detail;
  const { status, headers, raw } = ctx.response;
  if (raw.redirected && new URL(raw.url).searchParams.has("next")) {
    event.preventDefault();
    return isRefresh(ctx) ? undefined : complain(ctx.sourceElement, words.signedOut);
  }
  // After a redirect the page lingers, and a further press is the same one.
  if (ctx.attempt && status < 500 && !headers.has("HX-Redirect")) ctx.attempt.answered = true;
  if (status < 400) return ctx.attempt && succeed(ctx);
  if (status === 422 && headers.get("Content-Type")?.startsWith("text/html")) return;
  event.preventDefault();
  fail(ctx);
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (words.stream?.includes("?spectate")) ctx.request.headers["X-Spectate"] = "1";
  if (ctx.request.method === "GET") return;
  ctx.attempt = attemptFor(ctx);
  Object.assign(ctx.request.headers, { "X-CSRFToken": csrfToken(), "Idempotency-Key": ctx.attempt.key });
});

document.addEventListener("htmx:before:response", answered);

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx && !ctx.response && !isRefresh(ctx)) missed(ctx);
});

// htmx leaves a button disabled while it redirects, and that is how Back would bring it back.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => (ctx.keepIndicators = false));
addEventListener("pageshow", () => (attempts = new WeakMap()));

// The second half of a double tap must not press whatever the first half put under the finger.
let tapped = null;
document.addEventListener("click", (event) => {
  const control = event.target.closest("button, a[href]");
  const meaning = control && `${control.getAttribute("hx-post")} ${control.textContent}`;
  if (event.detail <= 1) tapped = { meaning, at: event.timeStamp };
  else if (control && meaning !== tapped?.meaning && event.timeStamp - tapped?.at < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });
