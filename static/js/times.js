// Only the browser knows the reader's time zone.

const APPOINTMENT = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };

// The page's language, in the reader's own region where they have one for it.
const { lang } = document.documentElement;
const locales = [...navigator.languages.filter((each) => each.startsWith(lang)), lang];

function label(time) {
  const moment = new Date(time.dateTime);
  const today = moment.toDateString() === new Date().toDateString();
  if ("weekday" in time.dataset) {
    const isFarOff = Math.abs(moment - Date.now()) > 180 * 24 * 3600 * 1000;
    return moment.toLocaleString(locales, { ...APPOINTMENT, year: isFarOff ? "numeric" : undefined });
  }
  if ("day" in time.dataset) return moment.toLocaleDateString(locales, { dateStyle: "long" });
  return moment.toLocaleString(locales, today ? { timeStyle: "short" } : { dateStyle: "medium", timeStyle: "short" });
}

export function showTimes() {
  for (const time of document.querySelectorAll("time[datetime]:empty")) time.textContent = label(time);
  for (const field of document.querySelectorAll("input[data-zone]:not([value])")) {
    field.defaultValue = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
}

document.addEventListener("htmx:after:swap", showTimes);
showTimes();
