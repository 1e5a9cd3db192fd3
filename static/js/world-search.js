// "/" or Ctrl+K opens the search box, and the arrow keys walk its results.

const dialog = document.getElementById("dialog");

function open(event) {
  const typing = event.target.closest("input, textarea, select, [contenteditable]");
  const chord = event.key.toLowerCase() === "k" && (event.ctrlKey || event.metaKey);
  if (dialog.open || !(chord || (event.key === "/" && !typing))) return;
  event.preventDefault();
  document.getElementById("search-opener").click();
}

function walk(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [...dialog.querySelectorAll(".search-box input, .search-box .hit")];
  if (!step || !stops.length) return;
  event.preventDefault();
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
}

// A browser's autofill sends a keydown with no key.
document.addEventListener("keydown", (event) => event.key && open(event));
dialog.addEventListener("keydown", walk);
