// Reading a form: its fields, what they hold, and what tells it from the page's other forms.

import { words } from "./toasts.js";

export const FIELDS = "input, select, textarea";

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? words.csrf;
export const fieldsOf = (element) => (element.matches(FIELDS) ? [element] : [...element.querySelectorAll(FIELDS)]);
export const isTick = (field) => field.matches("[type=checkbox], [type=radio]");
export const stateOf = (field) => (isTick(field) ? field.checked : field.value);

// A hidden field that says what the form was drawn from.
export const isVersion = (field) => field.type === "hidden" && /^initial-|version$/.test(field.name);

// The same on a later visit to the page. Rows of a list may share an address, and differ in their fixed fields.
export function identityOf(source) {
  const isFixed = (field) => field.readOnly || (field.type === "hidden" && !isVersion(field) && !field.name.includes("csrf"));
  return JSON.stringify([source.getAttribute("hx-post"), ...fieldsOf(source).filter(isFixed).map((field) => field.value)]);
}
