// The rule editor: each sentence shows only the fields that its choices call for, and the preview follows.

const editor = document.getElementById("rule-editor");
const CONTROLS = "input, select, textarea, button";

function isCalledFor(element) {
  const [name, values] = element.dataset.if.split(": ");
  const prefix = element.closest("[data-form]")?.dataset.form;
  return values.split(" ").includes(editor.elements[prefix ? `${prefix}-${name}` : name].value);
}

function showWhatIsCalledFor() {
  for (const element of editor.querySelectorAll("[data-if]")) element.hidden = !isCalledFor(element);
}

function rethink() {
  showWhatIsCalledFor();
  document.getElementById("preview").dispatchEvent(new Event("rethink"));
}

// The button that was pressed has been drawn again, so the focus goes to what it made.
function afterReshaping() {
  const drawn = editor.querySelector("[data-focus]:not([data-focus=''])");
  showWhatIsCalledFor();
  if (!drawn) return;
  rethink();
  const made = editor.querySelector(`[data-form="${drawn.dataset.focus}"]`);
  (made?.matches(CONTROLS) ? made : made?.querySelector(CONTROLS))?.focus();
  drawn.dataset.focus = "";
}

editor.addEventListener("input", rethink);
document.addEventListener("htmx:after:swap", afterReshaping);
showWhatIsCalledFor();
