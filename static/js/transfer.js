// The Print and Copy buttons.

document.querySelector("[data-print]")?.addEventListener("click", () => window.print());

document.querySelector("[data-copy-from]")?.addEventListener("click", async ({ currentTarget: button }) => {
  const field = document.getElementById(button.dataset.copyFrom);
  field.select();
  // Plain HTTP has no clipboard API. If the older command fails too, the text is left selected.
  const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(field.value).then(() => true));
  if (copied) button.querySelector("span").textContent = button.dataset.done;
});
