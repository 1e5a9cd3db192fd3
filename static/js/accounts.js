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
