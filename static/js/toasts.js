export const words = document.getElementById("shell").dataset;

export function toast(message, { error = false, undo = "" } = {}) {
  const note = document.createElement("div");
  note.className = error ? "toast error" : "toast";
  note.append(message);
  if (undo) {
    const button = Object.assign(document.createElement("button"), { className: "button", textContent: words.undo });
    button.setAttribute("hx-post", undo);
    note.append(button);
  }
  document.getElementById("toasts").replaceChildren(note);
  htmx.process(note);
  setTimeout(() => note.remove(), error || undo ? 9000 : 4000);
}

// Beside the form where it has room for that, since a toast can't show over an open dialog.
export function complain(source, message, fieldNames = []) {
  const dialog = document.querySelector("#dialog[open]");
  const form = source.closest("form");
  const place = form?.querySelector("[data-errors]") ?? dialog?.querySelector("[data-errors]") ?? dialog;
  clearComplaints(source);
  const fields = fieldNames.map((name) => form?.querySelector(`[name="${CSS.escape(name)}"]`)).filter(Boolean);
  for (const field of fields) field.setAttribute("aria-invalid", "true");
  fields[0]?.focus();
  if (!place) return toast(message, { error: true });
  const note = Object.assign(document.createElement("p"), { className: "callout bad complaint", textContent: message });
  note.setAttribute("role", "alert");
  place.append(note);
  note.scrollIntoView({ block: "nearest" });
}

export function clearComplaints(source) {
  const around = source.closest("dialog") ?? source.closest("form");
  for (const note of around?.querySelectorAll(".complaint") ?? []) note.remove();
  for (const field of around?.querySelectorAll("[aria-invalid]") ?? []) field.removeAttribute("aria-invalid");
}
