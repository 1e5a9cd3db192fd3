// Zooming, dragging and tapping, for the star map and for uploaded maps.

const MAX_ZOOM = 10;
const DRAG_PX = 5;
const TAP_REACH_PX = 28;
// The zoom lives outside the live fragment, so a refresh keeps it.
const viewport = document.getElementById("viewport");
const page = viewport.closest("#content, [data-beside-page]");
let zoom = 1;
let dragged = 0;
let spread = 0;

function zoomBy(factor, clientX, clientY) {
  const box = viewport.getBoundingClientRect();
  const [x, y] = clientX === undefined ? [box.width / 2, box.height / 2] : [clientX - box.left, clientY - box.top];
  const [left, top, before] = [viewport.scrollLeft + x, viewport.scrollTop + y, zoom];
  zoom = Math.min(MAX_ZOOM, Math.max(1, zoom * factor));
  page.style.setProperty("--zoom", zoom);
  page.toggleAttribute("data-zoomed", zoom >= 2);
  page.dataset.detail = [1200, 3000].filter((width) => box.width * zoom > width).length;
  viewport.scrollTo((left * zoom) / before - x, (top * zoom) / before - y);
}

function chooseDestination(star) {
  const field = document.getElementById("destination");
  field.value = star;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

// A settled star wins a tap unless another is clearly nearer.
function tapSky({ clientX, clientY }) {
  const distances = [...viewport.querySelectorAll("[data-star]")].map((dot) => {
    const { x, y, width } = dot.getBoundingClientRect();
    return [Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) - width, dot.dataset.star];
  });
  const [distance, star] = distances.sort((a, b) => a[0] - b[0])[0];
  if (distance < TAP_REACH_PX) chooseDestination(star);
}

function tapPicture(canvas, { clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const share = (offset, size) => ((100 * offset) / size).toFixed(1);
  const place = new URLSearchParams({ x: share(clientX - left, width), y: share(clientY - top, height) });
  htmx.ajax("GET", `${canvas.dataset.pinUrl}?${place}`, "#dialog");
}

page.addEventListener("click", (event) => {
  const at = (selector) => event.target.closest(selector);
  if (at("[data-zoom]")) zoomBy(Number(at("[data-zoom]").dataset.zoom));
  else if (at("[data-destination]")) {
    chooseDestination(at("[data-destination]").dataset.destination);
    document.getElementById("planner").scrollIntoView({ block: "center" });
  } else if (at(".viewport") && event.detail && dragged > DRAG_PX) event.preventDefault();
  else if (at(".sky")) tapSky(event);
  else if (at("[data-pin-url]") && !at(".pin")) tapPicture(at("[data-pin-url]"), event);
});

viewport.addEventListener("pointerdown", () => (dragged = 0));
viewport.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
  if (pointerType !== "mouse" || buttons !== 1) return;
  dragged += Math.hypot(movementX, movementY);
  viewport.scrollBy(-movementX, -movementY);
});

viewport.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1, event.clientX, event.clientY);
});

viewport.addEventListener("touchstart", () => (spread = 0), { passive: true });
viewport.addEventListener("touchmove", ({ touches: [one, other] }) => {
  if (!other) return;
  const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  if (spread) zoomBy(now / spread, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
  spread = now;
}, { passive: true });
