// Keeps the keyboard's place when the focused control is refreshed away, hidden, or closed with its dialog.

const CONTROLS = "a[href], button, summary, input, select, textarea";
const FOLDED = "details:not([open]) > :not(summary)";
const dialog = document.getElementById("dialog");
// The last focused element and its ancestors, on the page and in the dialog.
const trails = new Map();

const layerOf = (element) => (dialog.contains(element) ? dialog : document.body);
const canHold = (element) => element?.getBoundingClientRect().height > 0 && !element.disabled && !element.closest(FOLDED);

function remember({ target }) {
  const trail = [];
  for (let each = target; each && each !== document.body; each = each.parentElement) trail.push(each);
  trails.set(layerOf(target), trail);
}

// The same control, drawn afresh.
function twinOf(lost, around) {
  const isTwin = (each) => (lost.id ? each.id === lost.id : each.isEqualNode(lost));
  return lost.matches(CONTROLS) && [...around.querySelectorAll(lost.localName)].find((each) => isTwin(each) && canHold(each));
}

// Never a different button, which a second press of Enter would set off, but the part of the page that held it.
function refugeIn(part) {
  if (part.matches("details")) return part.querySelector("summary");
  const nearby = [part, ...part.children];
  for (let next = part.nextElementSibling; next; next = next.nextElementSibling) nearby.push(next, ...next.children);
  return nearby.find((each) => canHold(each) && !each.matches(CONTROLS));
}

function hold(element) {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.dataset.refuge = "";
  }
  element.focus({ preventScroll: true });
}

function rescue() {
  const trail = trails.get(dialog.open ? dialog : document.body);
  const { activeElement } = document;
  if (!trail?.length || (activeElement !== document.body && canHold(activeElement))) return;
  const [lost] = trail;
  if (canHold(lost)) return hold(lost);
  const remaining = trail.filter((each) => each.isConnected);
  const twin = remaining[0] && twinOf(lost, remaining[0]);
  const refuge = () => remaining.filter((each) => each.closest("main, dialog, .topbar")).map(refugeIn).find(canHold);
  hold(twin || refuge() || (dialog.open ? dialog : document.getElementById("content")));
}

document.addEventListener("focusin", remember);
// Someone who leaves a control by themselves, as by putting a phone's keyboard away, has lost nothing.
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (relatedTarget) return;
  setTimeout(() => {
    const left = document.activeElement === document.body && trails.get(layerOf(target))?.[0] === target;
    if (left && canHold(target)) trails.delete(layerOf(target));
  });
});

const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "open", "tabindex"] };
// A banner takes no control away, and may show just as someone leaves a field.
const isBanner = ({ target }) => target.closest("#connection, #unsent");
new MutationObserver((records) => records.every(isBanner) || rescue()).observe(document.body, changes);
