// Copy buttons. A page served over plain HTTP has no clipboard API, but the older command still works there.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy] button");
  if (!button) return;
  const input = button.closest("[data-copy]").querySelector("input");
  input.select();
  if (navigator.clipboard) await navigator.clipboard.writeText(input.value);
  else if (!document.execCommand("copy")) return;
  button.querySelector("span").textContent = button.dataset.copied;
});

// These pages' plain forms carry no one-use key, so a double tap is stopped here.
const sending = new WeakSet();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  if (sending.has(form)) return event.preventDefault();
  sending.add(form);
  setTimeout(() => sending.delete(form), 3000);
});
