// Lists the words that don't fit, in the open dialog or else the page, with every fold and menu opened in turn.
async () => {
  const SLACK_PX = 2;
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();

  // What would cut the text off or be overrun by it. Nothing does inside something that scrolls.
  function boxOf(element) {
    for (let each = element; each; each = each.parentElement) {
      const { overflowX } = getComputedStyle(each);
      if (each !== scope && ["auto", "scroll"].includes(overflowX)) return null;
      if (overflowX !== "visible" || each.matches("button, .button, .badge, .card, nav a")) return each;
    }
    return root;
  }

  function look(place) {
    const texts = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      const element = text.parentElement;
      // `.truncate` marks a name that a user typed, which may be any length.
      if (!text.data.trim() || element.closest("svg, select, textarea, .truncate") || !element.checkVisibility()) continue;
      const box = boxOf(element)?.getBoundingClientRect();
      const range = document.createRange();
      range.selectNode(text);
      const { left, right } = range.getBoundingClientRect();
      // A box of one pixel holds words for a screen reader.
      if (box?.width > SLACK_PX && (left < box.left - SLACK_PX || right > box.right + SLACK_PX)) {
        faults.add(`clipped (${element.className || element.parentElement.className}): ${text.data.trim().slice(0, 60)}`);
      }
    }
  }

  for (const details of scope.querySelectorAll("details:not(.menu)")) details.open = true;
  look(scope);
  if ([root, scope].some((each) => each.scrollWidth > each.clientWidth)) faults.add("scrolls sideways");
  for (const menu of [...scope.querySelectorAll("details.menu")].filter((each) => each.checkVisibility())) {
    menu.open = true;
    await new Promise((resolve) => menu.addEventListener("toggle", resolve, { once: true }));
    const { left, right } = menu.querySelector(".menu-items").getBoundingClientRect();
    if (left < 0 || right > root.clientWidth) faults.add(`menu off the screen: ${menu.textContent.trim().slice(0, 40)}`);
    look(menu);
    menu.open = false;
  }
  return [...faults];
}
