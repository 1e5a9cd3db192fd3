// A field that saves as it changes is kept until the server has answered, looks unsent if it can't, and is sent again.

import { csrfToken, fieldsOf, identityOf, isTick, isVersion } from "./fields.js";
import { dropTyping, refresh } from "./morph.js";
import { shelf } from "./storage.js";
import { complain, toast, words } from "./toasts.js";

// What a proxy answers while the server restarts.
export const AWAY = [502, 503, 504];
const DAY_MS = 86_400_000;
const RETRY_MS = 5000;
export const outbox = shelf("unsent", DAY_MS);
// By their ids in the outbox: what this page is sending, and the controls whose sending failed.
const underWay = new Set();
const failed = new Map();
// What a field is known to have saved since it was drawn.
const saved = new WeakMap();
// For each form or control: the fields that its user was told of a clash in, and the question put to them.
const clashes = new WeakMap();

const savesItself = ({ sourceElement: source, request }) =>
  request.method === "POST" &&
  /\bchange\b/.test(source.getAttribute("hx-trigger") ?? "") &&
  !source.hasAttribute("hx-target") &&
  request.form?.enctype !== "multipart/form-data" &&
  !source.matches("[type=file]");
const typedIn = (source) => fieldsOf(source).filter((field) => field.type !== "hidden" && !field.readOnly);
const mark = (source, isUnsent) => typedIn(source).forEach((field) => field.toggleAttribute("data-unsent", isUnsent));
const sendAgain = (source) => source.dispatchEvent(new Event("change"));

function warn() {
  for (const id of failed.keys()) if (!outbox.get(id)) failed.delete(id);
  document.getElementById("unsent").hidden = failed.size === 0;
}

function drawnValue(field, source) {
  if (field.matches("select")) return ([...field.options].find((each) => each.defaultSelected) ?? field.options[0])?.value ?? "";
  if (!isTick(field)) return field.defaultValue;
  return fieldsOf(source).find((each) => each.name === field.name && each.defaultChecked)?.value ?? "";
}

// The server compares each value with the one that it replaces. A dialog says which in hidden fields of its own.
function addVersions(ctx) {
  const { sourceElement: source, request: { body } } = ctx;
  const hasVersion = fieldsOf(source).some((field) => isVersion(field) && field.name.endsWith("version"));
  for (const field of typedIn(source)) {
    const name = `initial-${field.name}`;
    if (field.matches("[multiple], [type=checkbox][value]") || (hasVersion && field.matches("textarea"))) continue;
    if (saved.has(field) && (ctx.savesItself || body.has(name))) body.set(name, saved.get(field));
    else if (ctx.savesItself && !body.has(name)) body.set(name, drawnValue(field, source));
  }
  const clash = clashes.get(source);
  for (const name of clash?.names ?? []) body.append("insist", name);
  clash?.question?.remove();
}

// True if the request will be sent again by itself.
export function holdBack(ctx) {
  if (!ctx.outboxId) return false;
  failed.set(ctx.outboxId, ctx.sourceElement);
  mark(ctx.sourceElement, true);
  warn();
  return true;
}

function takeTheirs(source) {
  clashes.delete(source);
  mark(source, false);
  dropTyping(fieldsOf(source));
  source.blur();
  const around = source.closest("[data-watch]");
  if (around) refresh(around);
  else location.reload();
}

export function resolveClash(ctx, message, names) {
  const { sourceElement: source } = ctx;
  const keepMine = () => (ctx.savesItself ? sendAgain(source) : source.requestSubmit(ctx.request.submitter));
  const choices = [[words.keepMine, keepMine]];
  if (ctx.savesItself) choices.push([words.takeTheirs, () => takeTheirs(source)]);
  const question = complain(source, message, names, source.isConnected ? choices : []);
  clashes.set(source, { names: [...(clashes.get(source)?.names ?? []), ...names], question });
}

// For a change whose control is no longer on the page.
async function post(item) {
  underWay.add(item.id);
  const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken(), "Idempotency-Key": item.key };
  const reply = await fetch(item.action, { method: "POST", headers, body: new URLSearchParams(item.body) }).catch(() => null);
  underWay.delete(item.id);
  if (!reply || reply.redirected || AWAY.includes(reply.status)) {
    failed.set(item.id, null);
    return warn();
  }
  const isLatest = outbox.get(item.id)?.key === item.key;
  if (isLatest) outbox.remove(item.id);
  warn();
  if (reply.ok) return document.dispatchEvent(new CustomEvent("unsent:sent", { detail: item }));
  if (!isLatest) return;
  const reason = reply.headers.get("Content-Type")?.startsWith("text/plain") ? await reply.text() : "";
  const insisting = reply.headers.get("X-Clash")?.split(" ").map((name) => `&insist=${name}`).join("");
  const keepMine = () => {
    outbox.set(item.id, { ...item, body: item.body + insisting });
    flush();
  };
  const choices = insisting ? [[words.keepMine, keepMine], [words.takeTheirs, () => {}]] : [];
  toast(`${words.notSaved} ${reason}`, { error: true, choices });
}

async function flush() {
  if (document.hidden) return;
  for (const { id } of outbox.all()) {
    const [item, source] = [outbox.get(id), failed.get(id)];
    if (!item || underWay.has(id)) continue;
    if (source?.isConnected) sendAgain(source);
    else await post(item);
  }
  warn();
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.savesItself = savesItself(ctx);
  // Left to itself, htmx drops a third change while a second waits.
  if (ctx.savesItself && !ctx.sourceElement.hasAttribute("hx-sync")) ctx.sourceElement.setAttribute("hx-sync", "this:queue last");
});

// By now any earlier request of the same control has been answered.
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  const { sourceElement: source, request } = ctx;
  if (request.method !== "POST") return;
  addVersions(ctx);
  if (!ctx.savesItself) return;
  ctx.outboxId = identityOf(source);
  underWay.add(ctx.outboxId);
  outbox.set(ctx.outboxId, { action: request.action, body: String(request.body), key: ctx.attempt.key });
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const { outboxId: id, response, sourceElement: source } = ctx;
  if (!id) return;
  underWay.delete(id);
  if (!response || response.raw.redirected || AWAY.includes(response.status)) return holdBack(ctx);
  outbox.remove(id);
  mark(source, response.status >= 400);
  warn();
});

document.addEventListener("form:saved", ({ detail: { ctx } }) => {
  clashes.delete(ctx.sourceElement);
  if (ctx.sourceElement.matches("[data-reset]")) return;
  for (const field of typedIn(ctx.sourceElement)) saved.set(field, ctx.request.body.get(field.name) ?? "");
});

document.addEventListener("field:redrawn", ({ target }) => saved.delete(target));
document.addEventListener("stream:alive", () => failed.size && flush());
document.addEventListener("visibilitychange", flush);
addEventListener("online", flush);
setInterval(() => failed.size && flush(), RETRY_MS);
flush();
