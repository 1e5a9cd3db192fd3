// Keeps the latest roll in sight, wherever the page is scrolled to, and empties the dice box after a roll.

const REFRESHING = ["data-watch", "data-gone", "hx-get", "hx-trigger", "hx-sync"];
// A roll, and what came of it.
const DOCKED = ".roll-card, .entry-card ~ .entry-line";
const TYPING = "main :is(textarea, input:not([name=line], [type=radio], [type=checkbox]))";

function isInSight(entry) {
  const { top, bottom } = entry.getBoundingClientRect();
  return entry.isConnected && top > 0 && bottom < innerHeight - 60;
}

// The dock borrows the log entry's way of refreshing, so a spent point or a correction shows in it too.
function holderFor(entry, cards) {
  const holder = document.createElement("div");
  for (const name of REFRESHING) holder.setAttribute(name, entry.getAttribute(name));
  holder.setAttribute("hx-select", DOCKED);
  holder.setAttribute("hx-swap", "innerMorph");
  holder.append(...cards);
  return holder;
}

function putAway(dock) {
  dock.hidden = true;
  dock.querySelector("[data-docked]").replaceChildren();
}

function dockRoll({ detail: { entry, html } }) {
  const dock = document.querySelector("[data-roll-dock]");
  if (!dock) return;
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const [wanted, kind] = [dock.dataset.rollDock, entry.dataset.kind];
  const isWanted = [...content.querySelectorAll(".roll-card")].some((card) => !wanted || card.dataset.character === wanted);
  // A fight shows its own rolls, in a panel that the dock would cover with an older one.
  if (kind === "fight.started") return putAway(dock);
  if (!isWanted) return;
  if (kind?.startsWith("fight.") && document.querySelector(".fight, .fight-move")) return putAway(dock);
  // Someone else's roll must not cover what is being typed.
  if (document.activeElement.matches(TYPING)) return;
  if (isInSight(entry)) return putAway(dock);
  const place = dock.querySelector("[data-docked]");
  dock.hidden = false;
  place.replaceChildren(holderFor(entry, content.querySelectorAll(DOCKED)));
  htmx.process(place);
}

function undock({ target }) {
  const dock = target.closest("[data-undock]")?.closest("[data-roll-dock]");
  if (dock) putAway(dock);
}

// The line goes but the chosen roller stays, which resetting the whole form would lose.
function emptyBox({ detail: { ctx } }) {
  const box = ctx.sourceElement;
  if (!box.matches?.("[data-dice-box]") || !(ctx.response?.status < 400)) return;
  const { line } = box.elements;
  if (line.value === ctx.sentValues.get(line)) line.value = "";
}

document.addEventListener("log:entry", dockRoll);
document.addEventListener("click", undock);
document.addEventListener("htmx:finally:request", emptyBox);

// A chip that stands for typing its value into a field.
document.addEventListener("click", ({ target }) => {
  const chip = target.closest("[data-sets]");
  const field = chip?.form.elements[chip.dataset.sets];
  if (field) Object.assign(field, { value: chip.value }).dispatchEvent(new Event("input", { bubbles: true }));
});
