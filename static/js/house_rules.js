// Finding a rule as you type, adding rows to a table, and asking for a change's effect.

const finder = () => document.getElementById("find-rule");
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow({ unfold }) {
  const words = folded(finder().value).split(/\s+/).filter(Boolean);
  const groups = [...document.querySelectorAll("[data-group]")];
  for (const group of groups) {
    const title = group.querySelector("summary, h2").textContent;
    const rules = [...group.querySelectorAll("[data-words]")];
    for (const rule of rules) {
      const text = folded(`${title} ${rule.textContent} ${rule.dataset.words}`);
      rule.hidden = !words.every((word) => text.includes(word));
    }
    group.hidden = rules.every((rule) => rule.hidden);
    if (unfold && group.matches("details")) group.open = words.length > 0;
  }
  document.getElementById("none-found").hidden = groups.some((group) => !group.hidden);
}

function addRow(form) {
  const total = form.elements["form-TOTAL_FORMS"];
  const body = form.querySelector("tbody");
  body.insertAdjacentHTML("beforeend", form.querySelector("template").innerHTML.replaceAll("__prefix__", total.value));
  total.value = Number(total.value) + 1;
  body.lastElementChild.querySelector("input, select").focus();
}

document.addEventListener("input", ({ target }) => {
  if (target === finder()) narrow({ unfold: true });
  target.closest(".option-form")?.querySelector("#effect").dispatchEvent(new Event("edited"));
});
document.addEventListener("click", ({ target }) => target.closest("[data-add-row]") && addRow(target.closest("form")));
// A refresh brings every rule back.
document.addEventListener("htmx:after:swap", () => narrow({ unfold: false }));
