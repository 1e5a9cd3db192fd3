// The picker of who reads a line. Names can be ticked together, and every other choice stands alone.

const PICKS = "#say .say-to input";
const picks = () => [...document.querySelectorAll(PICKS)];
const field = () => document.getElementById("say-text");

function pick({ target }) {
  if (!target.matches(PICKS)) return;
  for (const other of picks()) {
    if (other !== target && target.checked && !(other.name === "to" && target.name === "to")) other.checked = false;
    // As typed, so that no refresh puts back the tick that the page was drawn with.
    other.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function markCommand() {
  document.documentElement.toggleAttribute("data-say-command", /^\s*\/(?!\/)/.test(field()?.value ?? ""));
}

document.addEventListener("change", pick);
// A tap goes on to the words. The keyboard stays in the picker, to tick another.
document.addEventListener("pointerup", ({ target }) => target.closest("#say .say-to label") && setTimeout(() => field().focus()));
document.addEventListener("input", markCommand);
document.addEventListener("reset", () => setTimeout(markCommand));
