// The Print and Copy buttons, and pasting formatted text.

document.querySelector("[data-print]")?.addEventListener("click", () => window.print());

document.querySelector("[data-copy-from]")?.addEventListener("click", async ({ currentTarget: button }) => {
  const field = document.getElementById(button.dataset.copyFrom);
  field.select();
  // Plain HTTP has no clipboard API. If the older command fails too, the text is left selected.
  const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(field.value).then(() => true));
  if (copied) button.querySelector("span").textContent = button.dataset.done;
});

// A paste into an empty box brings its formatting along, until the text is edited.
const formatted = document.querySelector("[name=formatted]");
const pasted = formatted?.form.elements.text;
let clipboardHtml = "";

pasted?.addEventListener("paste", ({ clipboardData }) => {
  const html = clipboardData.getData("text/html");
  const replacesAll = pasted.selectionEnd - pasted.selectionStart === pasted.value.length;
  // An editor's coloured text has no structure to keep, and loses its spacing as HTML.
  const isStructured = /<(table|h[1-6]|li)\b/i.test(html);
  clipboardHtml = replacesAll && isStructured && html.length <= formatted.dataset.most ? html : "";
});

pasted?.addEventListener("input", () => {
  formatted.value = clipboardHtml;
  clipboardHtml = "";
});
