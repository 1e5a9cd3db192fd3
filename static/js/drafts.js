// A form with a long text keeps a draft of what was typed in it, through a reload or a visit elsewhere.

import { fieldsOf, identityOf, isTick, isVersion, stateOf } from "./fields.js";
import { dropTyping, isUnsaved, refresh } from "./morph.js";
import { shelf } from "./storage.js";
import { offer, words } from "./toasts.js";

const MONTH_MS = 30 * 86_400_000;
const TEXTS = "textarea[name]:not([readonly])";
const WRITING = `form[hx-post]:has(${TEXTS})`;
const drafts = shelf("draft", MONTH_MS);
const seen = new WeakSet();

const keyOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const versionIn = (form) => form?.querySelector("[name=version]")?.value;
const announce = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));
const isRewritten = (text) => text.value.trim() !== text.defaultValue.trim();

function keep(form) {
  const texts = [...form.querySelectorAll(TEXTS)].filter((text) => isUnsaved(text) && isRewritten(text));
  if (!texts.length) return drafts.remove(identityOf(form));
  // The other fields come too: a text must not return without the choice of who reads it.
  const typed = fieldsOf(form).filter((field) => isUnsaved(field) && !field.matches("[type=file], [type=password], [multiple]"));
  const guards = (hidden) => hidden.name.endsWith("version") || typed.some(({ name }) => hidden.name === `initial-${name}`);
  const versions = fieldsOf(form).filter((field) => isVersion(field) && guards(field));
  drafts.set(identityOf(form), {
    states: Object.fromEntries([...typed, ...versions].map((field) => [keyOf(field), stateOf(field)])),
    beganFrom: Object.fromEntries(texts.map((text) => [text.name, text.defaultValue])),
  });
}

// Where the server only suggests a text, as for a recap, its newer suggestion joins what was typed over the older.
function withNews(typed, older, newer) {
  const [mine, before, after] = [typed, older, newer].map((text) => text.split("\n"));
  const news = after.filter((line) => line.trim() && !before.includes(line) && !mine.includes(line));
  const kept = mine.filter((line) => !line.trim() || !before.includes(line) || after.includes(line)).join("\n");
  if (!news.length) return kept;
  const opensParagraph = !after[after.indexOf(news[0]) - 1]?.trim();
  return `${kept.trimEnd()}${opensParagraph ? "\n\n" : "\n"}${news.join("\n")}`;
}

function tell(form, discard) {
  const note = Object.assign(document.createElement("p"), { className: "callout warn", textContent: words.draftBack });
  note.dataset.draftNote = "";
  note.setAttribute("role", "status");
  offer(note, [[words.discard, discard]]);
  (form.querySelector("[data-errors]") ?? form).append(note);
}

function restore(form) {
  const id = identityOf(form);
  const draft = drafts.get(id);
  if (!draft) return;
  const texts = [...form.querySelectorAll(TEXTS)].filter((text) => text.name in draft.beganFrom);
  if (texts.every((text) => text.value.trim() === draft.states[text.name].trim())) return drafts.remove(id);
  if (versionIn(form) && versionIn(form) === draft.states.version) {
    for (const { name, defaultValue } of texts) draft.states[name] = withNews(draft.states[name], draft.beganFrom[name], defaultValue);
  }
  const fields = fieldsOf(form).filter((field) => keyOf(field) in draft.states);
  const drawn = fields.map(stateOf);
  const put = (field, state) => (field[isTick(field) ? "checked" : "value"] = state);
  for (const field of fields) put(field, draft.states[keyOf(field)]);
  fields.filter((field) => !isVersion(field)).forEach(announce);
  for (let fold = form.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  tell(form, () => {
    fields.forEach((field, place) => put(field, drawn[place]));
    dropTyping(fields);
    drafts.remove(id);
    refresh(form.closest("[data-watch]"));
  });
}

function restoreAll() {
  for (const form of document.querySelectorAll(WRITING)) {
    if (!seen.has(form)) restore(form);
    seen.add(form);
  }
}

document.addEventListener("input", ({ target }) => target.form?.matches(WRITING) && keep(target.form));

document.addEventListener("field:spared", ({ target: text, detail: fresh }) => {
  const { form } = text;
  if (!text.matches(TEXTS) || text.defaultValue === fresh.defaultValue) return;
  if (!versionIn(form) || versionIn(form) !== versionIn(fresh.closest("form"))) return;
  const { selectionStart, selectionEnd } = text;
  text.value = withNews(text.value, text.defaultValue, fresh.defaultValue);
  text.defaultValue = fresh.defaultValue;
  text.setSelectionRange(selectionStart, selectionEnd);
  keep(form);
});

document.addEventListener("form:saved", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!form.matches(WRITING)) return;
  form.querySelector("[data-draft-note]")?.remove();
  keep(form);
});

// It was sent from the outbox, after the page that it was typed on had been left.
document.addEventListener("unsent:sent", ({ detail: { id, body } }) => {
  const [draft, sent] = [drafts.get(id), new URLSearchParams(body)];
  if (!draft || Object.keys(draft.beganFrom).some((name) => sent.get(name) !== draft.states[name])) return;
  drafts.remove(id);
  for (const form of [...document.querySelectorAll(WRITING)].filter((each) => identityOf(each) === id)) {
    form.querySelector("[data-draft-note]")?.remove();
    dropTyping(fieldsOf(form));
    refresh(form.closest("[data-watch]"));
  }
});

// Cancel says that the text isn't wanted. Escape, or the cross, may be a slip.
document.addEventListener("click", ({ target }) => {
  const form = target.closest(".actions [data-close], [data-discard]")?.closest(WRITING);
  if (form) drafts.remove(identityOf(form));
}, { capture: true });

document.addEventListener("htmx:after:swap", restoreAll);
// Once the page's own scripts are listening.
document.addEventListener("DOMContentLoaded", restoreAll);
