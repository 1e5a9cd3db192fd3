// Only the browser knows the reader's time zone.

function label(time) {
  const moment = new Date(time.dateTime);
  const today = moment.toDateString() === new Date().toDateString();
  if ("day" in time.dataset) return moment.toLocaleDateString([], { dateStyle: "long" });
  return moment.toLocaleString([], today ? { timeStyle: "short" } : { dateStyle: "medium", timeStyle: "short" });
}

export function showTimes() {
  for (const time of document.querySelectorAll("time[datetime]:empty")) time.textContent = label(time);
}

document.addEventListener("htmx:after:swap", showTimes);
showTimes();
