// Telling someone what happened: toasts, and complaints beside a form.

const WAITING = "penuche.toast";
export const words = document.getElementById("shell").dataset;

function dismiss(note, delay) {
  setTimeout(() => (note.matches(":focus-within") ? dismiss(note, 2000) : note.remove()), delay);
}

// `choices` are pairs of a label and what to do.
export function offer(note, choices) {
  for (const [textContent, act] of choices) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button small", textContent });
    button.addEventListener("click", () => {
      note.remove();
      act();
    });
    note.append(" ", button);
  }
}

export function toast(message, { error = false, undo = "", choices = [] } = {}) {
  const note = document.createElement("div");
  note.className = error ? "toast error" : "toast";
  note.append(message);
  if (undo) {
    const button = Object.assign(document.createElement("button"), { className: "button", textContent: words.undo });
    button.setAttribute("hx-post", undo);
    note.append(button);
  }
  offer(note, choices);
  // A question stays until it is answered.
  note.classList.toggle("question", choices.length > 0);
  const toasts = document.getElementById("toasts");
  for (const other of toasts.querySelectorAll(".toast:not(.question)")) other.remove();
  toasts.append(note);
  htmx.process(note);
  if (!choices.length) dismiss(note, error || undo ? 9000 : 4000);
  return note;
}

export function toastOnNextPage(message, options) {
  try {
    sessionStorage.setItem(WAITING, JSON.stringify([message, options]));
  } catch {
    toast(message, options); // The browser forbids storage.
  }
}

function showWaitingToast() {
  try {
    const waiting = JSON.parse(sessionStorage.getItem(WAITING));
    sessionStorage.removeItem(WAITING);
    if (waiting) toast(...waiting);
  } catch {
    // The browser forbids storage, so nothing waits.
  }
}

// Beside the form where it has room for that, since a toast can't show over an open dialog.
export function complain(source, message, fieldNames = [], choices = []) {
  const dialog = document.querySelector("#dialog[open]");
  // A form's dialog may have been closed while the answer was on its way.
  const form = source.isConnected ? source.closest("form") : null;
  const place = form?.querySelector("[data-errors]") ?? dialog?.querySelector("[data-errors]") ?? dialog;
  clearComplaints(source);
  const fields = fieldNames.map((name) => form?.querySelector(`[name="${CSS.escape(name)}"]`)).filter(Boolean);
  for (const field of fields) field.setAttribute("aria-invalid", "true");
  fields[0]?.focus();
  if (!place) return toast(message, { error: true, choices });
  const note = Object.assign(document.createElement("p"), { className: "callout bad complaint", textContent: message });
  note.setAttribute("role", "alert");
  offer(note, choices);
  place.append(note);
  note.scrollIntoView({ block: "nearest" });
  return note;
}

export function clearComplaints(source) {
  const around = source.closest("dialog") ?? source.closest("form");
  for (const note of around?.querySelectorAll(".complaint") ?? []) note.remove();
  for (const field of around?.querySelectorAll("[aria-invalid]") ?? []) field.removeAttribute("aria-invalid");
}

showWaitingToast();
