// Lists the faults of the open dialog, or else of the page.
async ({ thorough, legible }) => {
  const TARGET_PX = 44;
  const SAMPLES_PER_LOOK = 3;
  const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? root;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const quote = (html) => html.replace(/\s+/g, " ").replace(/[0-9a-f-]{36}/g, "…").slice(0, 200);

  const known = new Set(legible.split("\n"));
  const passed = [];

  // What lies behind an element. One that is positioned may lie over anything, so its kind counts too.
  function backdropOf(element, backdrops) {
    if (!element) return "";
    if (!backdrops.has(element)) {
      const { backgroundColor, backgroundImage, opacity, filter, position } = getComputedStyle(element);
      const layer = `${backgroundColor} ${backgroundImage} ${opacity} ${filter} ${position}`;
      const own = layer === "rgba(0, 0, 0, 0) none 1 none static" ? "" : `${layer} ${element.classList};`;
      backdrops.set(element, own + backdropOf(element.parentElement, backdrops));
    }
    return backdrops.get(element);
  }

  // Contrast is most of axe's work, and follows from a text's look. So a look that has passed is left out.
  function newLooks() {
    const hasText = (each) => [...each.childNodes].some((node) => node instanceof Text && node.data.trim());
    const [looks, counts, backdrops] = [new Map(), new Map(), new Map()];
    for (const each of all("*").filter((each) => hasText(each) || each.matches("input, select, textarea"))) {
      const { color, fontSize, fontWeight, textShadow } = getComputedStyle(each);
      const kind = [each.tagName, each.classList, each.matches(":disabled"), each.textContent.trim().length > 1];
      const look = [...kind, color, fontSize, fontWeight, textShadow, backdropOf(each, backdrops)].join();
      counts.set(look, (counts.get(look) ?? 0) + 1);
      if (!known.has(look) && counts.get(look) <= SAMPLES_PER_LOOK) looks.set(each, look);
    }
    return looks;
  }

  async function violations(options = {}) {
    const looks = newLooks();
    for (const each of looks.keys()) each.dataset.newLook = "";
    axe.configure({ rules: [{ id: "color-contrast", selector: "[data-new-look]" }] });
    const briefly = { resultTypes: ["violations", "passes"], elementRef: true, selectors: false, preload: false };
    const found = await axe.run(scope === root ? document : scope, { ...briefly, ...options });
    for (const each of looks.keys()) delete each.dataset.newLook;
    const looksIn = (results) =>
      (results.find(({ id }) => id === "color-contrast")?.nodes ?? []).map(({ element }) => looks.get(element));
    const failed = looksIn(found.violations);
    passed.push(...looksIn(found.passes).filter((look) => !failed.includes(look)));
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html }) => `${id} (${root.dataset.theme}): ${quote(html)}`),
    );
  }

  async function contrastInOtherTheme() {
    const { theme } = root.dataset;
    root.dataset.theme = theme === "dark" ? "light" : "dark";
    const found = await violations({ runOnly: ["color-contrast", "link-in-text-block"] });
    root.dataset.theme = theme;
    return found;
  }

  // As in WCAG, a link within a sentence is as large as its words.
  function isInSentence(control) {
    if (!control.matches("a") || getComputedStyle(control).display !== "inline") return false;
    let block = control.parentElement;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    return control.closest(".prose") || block.textContent.trim() !== control.textContent.trim();
  }

  function isLargeEnough(control) {
    // A link may be stretched over its card.
    if (getComputedStyle(control, "::after").inset === "0px") return isLargeEnough(control.offsetParent);
    return [control, ...(control.labels ?? [])].some((each) => {
      const { width, height } = each.getBoundingClientRect();
      return Math.round(Math.min(width, height)) >= TARGET_PX;
    });
  }

  function smallTargets() {
    const small = all(CONTROLS).filter((each) => !isLargeEnough(each) && !isInSentence(each));
    const kinds = new Map(small.map((each) => [`${each.parentElement.className} > ${each.className}`, each]));
    return [...kinds].map(([kind, each]) => {
      const { width, height } = each.getBoundingClientRect();
      return `small target, ${Math.round(width)}×${Math.round(height)} (${kind}): ${quote(each.outerHTML)}`;
    });
  }

  function crushedText() {
    const isCrushed = (each) => each.offsetWidth < 60 && each.offsetHeight > 100 && each.textContent.trim();
    return all("p, h1, h2, h3, .grow").filter(isCrushed).map((each) => `crushed: ${quote(each.outerHTML)}`);
  }

  async function strayMenus() {
    const stray = [];
    for (const menu of all("details.menu")) {
      menu.open = true;
      await new Promise((resolve) => menu.addEventListener("toggle", resolve, { once: true }));
      const { left, right } = menu.querySelector(".menu-items").getBoundingClientRect();
      if (left < 0 || right > root.clientWidth) stray.push(`menu off the screen: ${quote(menu.outerHTML)}`);
      menu.open = false;
    }
    return stray;
  }

  const folded = thorough ? [...scope.querySelectorAll("details:not(.menu, [open])")] : [];
  for (const details of folded) details.open = true;
  // Over a gradient axe gives no verdict, so the page's glow would excuse all text that is not on a card.
  document.body.style.backgroundImage = "none";
  const faults = await violations();
  if ([root, scope].some((each) => each.scrollWidth > each.clientWidth)) faults.push("scrolls sideways");
  if (thorough) faults.push(...smallTargets(), ...crushedText(), ...(await strayMenus()), ...(await contrastInOtherTheme()));
  for (const details of folded) details.open = false;
  document.body.style.backgroundImage = "";
  return { faults, passed };
}
