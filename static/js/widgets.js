// The little behaviour that menus and steppers need beyond what HTML gives them.

const openMenus = () => document.querySelectorAll("details.menu[open]");

function closeMenus({ target }) {
  for (const menu of openMenus()) {
    if (!menu.contains(target) || target.closest(".menu-items :is(a, button)")) menu.open = false;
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
document.addEventListener("click", step);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});
