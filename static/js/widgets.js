// The little behaviour that menus and steppers need beyond what HTML gives them.

const MARGIN_PX = 4;
const openMenus = () => document.querySelectorAll("details.menu[open]");

function closeMenus({ target }) {
  for (const menu of openMenus()) {
    if (!menu.contains(target) || target.closest(".menu-items :is(a, button)")) menu.open = false;
  }
}

// A row that wraps can leave a menu's button at either edge.
function keepOnScreen() {
  for (const menu of openMenus()) {
    const items = menu.querySelector(".menu-items");
    items.style.translate = "";
    const { left, right } = items.getBoundingClientRect();
    const shift = Math.max(MARGIN_PX - left, 0) || Math.min(document.documentElement.clientWidth - MARGIN_PX - right, 0);
    if (shift) items.style.translate = `${shift}px`;
  }
}

function step({ target }) {
  const button = target.closest(".stepper [data-step]");
  if (!button) return;
  const input = button.closest(".stepper").querySelector("input");
  input.stepUp(Number(button.dataset.step));
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

document.addEventListener("click", closeMenus);
// An iPhone may send no click for a tap on something that isn't a control.
document.addEventListener("pointerup", (event) => event.target.closest("details.menu") || closeMenus(event));
document.addEventListener("click", step);
for (const type of ["toggle", "htmx:after:swap"]) document.addEventListener(type, keepOnScreen, { capture: true });
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});
