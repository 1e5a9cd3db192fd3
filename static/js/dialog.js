// The page's one dialog, which opens when a reply is swapped into it. An opener's `data-fill` sets its fields.

const FIELDS = "input:not([type=hidden], [type=radio]:not(:checked)), select, textarea";
export const dialog = document.getElementById("dialog");
let arriving = false;

// `HX-Retarget` leaves a selector in place of the element.
const isForDialog = ({ target }) => target === dialog || target === "#dialog";

// A second tap on a slow button would draw the form again, over what was typed since the first.
document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (isForDialog(ctx) && ctx.sourceElement.matches("button.htmx-request")) event.preventDefault();
});

document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  if (isForDialog(ctx)) arriving = true;
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (!isForDialog(ctx)) return;
  arriving = false;
  if (!dialog.firstElementChild) return;
  for (const [name, value] of Object.entries(JSON.parse(ctx.sourceElement.dataset?.fill ?? "{}"))) {
    const field = dialog.querySelector(`[name="${name}"]`);
    field.value = value;
    field.closest("details")?.setAttribute("open", "");
  }
  if (!dialog.open) dialog.showModal();
  // On a phone, a focused field would cover the form with the keyboard.
  const first = matchMedia("(pointer: fine)").matches && dialog.querySelector(FIELDS);
  for (const each of [dialog.querySelector("[autofocus]"), first, dialog.querySelector("[data-close]")]) {
    if (each) each.focus();
    if (each === document.activeElement) return;
  }
});

// The event comes a frame late, when the next form may be on its way in.
dialog.addEventListener("close", () => dialog.open || arriving || dialog.replaceChildren());
dialog.addEventListener("click", ({ target }) => target.closest("[data-close]") && dialog.close());
