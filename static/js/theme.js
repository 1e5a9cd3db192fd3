// Loaded before the page paints, so that a dark room never gets a flash of white.
(() => {
  const KEY = "penuche.theme";
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const system = () => (prefersDark.matches ? "dark" : "light");

  function remembered() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null; // The browser forbids storage.
    }
  }

  function toggle() {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try {
      // Toggling back to the system's theme means following the system again.
      if (root.dataset.theme === system()) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, root.dataset.theme);
    } catch {
      // Without storage, the choice lasts as long as the page.
    }
  }

  const apply = () => (root.dataset.theme = remembered() ?? system());
  apply();
  prefersDark.addEventListener("change", apply);
  addEventListener("storage", apply);
  document.addEventListener("click", (event) => event.target.closest("[data-theme-toggle]") && toggle());
})();
