// The article editor: names are offered after "[[", pictures are placed, and unsaved work is not left by accident.

const form = document.querySelector("[data-suggest]");
const text = form.elements.text;
const offers = form.querySelector("[data-suggestions]");
const WRAPS = { link: ["[[", "]]"], secret: ["\n:::secret\n", "\n:::\n"] };
let unsaved = false;

const halfTyped = () => text.value.slice(0, text.selectionStart).match(/\[\[([^[\]|\n]{0,120})$/)?.[1];

function replace(start, end, words, caret = start + words.length) {
  text.focus();
  text.setRangeText(words, start, end);
  text.setSelectionRange(caret, caret);
  text.dispatchEvent(new Event("input", { bubbles: true }));
}

function accept(name) {
  const [typed, at] = [halfTyped(), text.selectionStart];
  if (typed !== undefined) replace(at - typed.length, at + (text.value.startsWith("]]", at) ? 2 : 0), `${name}]]`);
}

function offer(name) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "chip", textContent: name });
  button.addEventListener("click", () => accept(name));
  return button;
}

async function suggest() {
  const typed = halfTyped();
  if (typed === undefined) return offers.replaceChildren();
  const reply = await fetch(`${form.dataset.suggest}?${new URLSearchParams({ q: typed })}`)
    .then((response) => response.json())
    .catch(() => ({ names: [] }));
  if (typed === halfTyped()) offers.replaceChildren(...reply.names.map(offer));
}

function wrap(kind) {
  const [before, after] = WRAPS[kind];
  const { selectionStart: start, selectionEnd: end } = text;
  replace(start, end, before + text.value.slice(start, end) + after, end + before.length);
}

function placePicture({ target }) {
  const place = target.closest("[data-place]")?.dataset.place;
  if (place) replace(text.selectionEnd, text.selectionEnd, `\n${place}\n`);
}

form.addEventListener("click", placePicture);
text.addEventListener("input", suggest);
text.addEventListener("keydown", (event) => {
  if (event.key === "Escape") offers.replaceChildren();
  if (event.key !== "Enter" || !offers.firstChild || halfTyped() === undefined) return;
  event.preventDefault();
  offers.firstChild.click();
});
for (const button of form.querySelectorAll("[data-wrap]")) button.addEventListener("click", () => wrap(button.dataset.wrap));

form.addEventListener("input", () => (unsaved = true));
form.addEventListener("htmx:before:response", ({ detail: { ctx } }) => {
  if (ctx.sourceElement === form) unsaved = ctx.response.status >= 400;
});
addEventListener("beforeunload", (event) => unsaved && form.isConnected && event.preventDefault());
