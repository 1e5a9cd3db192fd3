// A refresh never disturbs what someone is doing: unsaved fields, open panels and complaints all stay.

import { FIELDS, fieldsOf, isTick, isVersion, stateOf } from "./fields.js";

const unsaved = new WeakSet();
const spared = new WeakSet();

function groupOf(field) {
  if (field.type !== "radio" || !field.form) return [field];
  return fieldsOf(field.form).filter((other) => other.name === field.name);
}

function isBusy(field) {
  // A version must stay the one that the typing began from, or a clash would go unnoticed.
  if (isVersion(field) && field.form) {
    const guards = (other) => field.name.endsWith("version") || field.name === `initial-${other.name}`;
    return fieldsOf(field.form).some((other) => other.type !== "hidden" && guards(other) && isBusy(other));
  }
  const hasCaret = field === document.activeElement && field.matches("textarea:read-write, input:read-write");
  return unsaved.has(field) || hasCaret;
}

// Morphing copies attributes, which a control that was once touched no longer follows.
function follow(field, fresh) {
  if (field.matches("select[multiple], [type=file]")) return;
  const { checked, value } = fresh;
  // Once the morph is over, and a select has its new options.
  queueMicrotask(() => Object.assign(field, field.matches("[type=checkbox], [type=radio]") ? { checked } : { value }));
}

htmx.registerExtension("spare-typing", {
  htmx_before_morph_node(_element, { oldNode, newNode }) {
    if (oldNode.matches("[data-errors]")) return false;
    if (oldNode.matches("details")) newNode.open = oldNode.open;
    if (!oldNode.matches(FIELDS)) return true;
    // A kept choice is never saved, so its list would never be brought up to date.
    if (oldNode.matches("select[data-keep]") && [...newNode.options].some(({ value }) => value === oldNode.value)) {
      follow(oldNode, oldNode);
      return true;
    }
    const busy = isBusy(oldNode);
    if (busy) spared.add(oldNode);
    else follow(oldNode, newNode);
    oldNode.dispatchEvent(new CustomEvent(busy ? "field:spared" : "field:redrawn", { bubbles: true, detail: newNode }));
    return !busy;
  },
});

export const isRefresh = (ctx) => ctx.sourceEvent?.type === "refresh";
export const refresh = (element) => element?.dispatchEvent(new Event("refresh"));

export const isUnsaved = (field) => unsaved.has(field);

export function dropTyping(fields) {
  for (const field of fields) unsaved.delete(field);
}

// Words that a reload would lose.
export function isWriting() {
  const texts = document.querySelectorAll("textarea, input:is([type=text], :not([type]))");
  return [...texts].some((field) => unsaved.has(field) && field.value.trim());
}

function reset(form) {
  const kept = [...form.querySelectorAll("[data-keep]")].map((field) => [field, stateOf(field)]);
  form.reset();
  for (const [field, state] of kept) {
    field[isTick(field) ? "checked" : "value"] = state;
    unsaved.add(field);
  }
}

// After a write: what was sent is saved. Anything typed since it was sent is not.
export function forgetTyping({ sourceElement, sentStates }) {
  const form = sourceElement.closest("form");
  const settled = [...sentStates].filter(([field, state]) => stateOf(field) === state).map(([field]) => field);
  dropTyping(settled.filter((field) => !field.matches("[data-keep]")));
  if (form?.matches("[data-reset]") && settled.length === sentStates.size) reset(form);
  if (settled.some((field) => spared.delete(field))) refresh(sourceElement.closest("[data-watch]"));
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const sent = fieldsOf(ctx.sourceElement.closest("form") ?? ctx.sourceElement);
  ctx.sentValues = new Map(ctx.request.method === "GET" ? [] : sent.map((field) => [field, field.value]));
  ctx.sentStates = new Map(sent.map((field) => [field, stateOf(field)]));
});

// A form that asks for a new drawing of itself has been heard, and follows the server again.
document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  const { sourceElement: form, request, target, sentStates } = ctx;
  if (request?.method !== "GET" || isRefresh(ctx) || !form.matches("form") || !target?.contains?.(form)) return;
  dropTyping([...sentStates.keys()].filter((field) => stateOf(field) === sentStates.get(field)));
});

document.addEventListener("input", ({ target }) => groupOf(target).forEach((field) => unsaved.add(field)));
document.addEventListener("reset", ({ target }) => fieldsOf(target).forEach((field) => unsaved.delete(field)));
document.addEventListener("focusout", ({ target }) => {
  if (!unsaved.has(target) && spared.delete(target)) refresh(target.closest("[data-watch]"));
});
