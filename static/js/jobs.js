// Long work is no part of a campaign's stream, so whatever shows its progress asks again until it ends.

import { refresh } from "./morph.js";

const POLL_MS = 700;

setInterval(() => document.hidden || document.querySelectorAll("[data-poll]").forEach(refresh), POLL_MS);

// Someone who is still watching gets the result without another tap.
document.addEventListener("htmx:after:swap", () => {
  const button = document.querySelector("[data-follow]");
  button?.removeAttribute("data-follow");
  button?.click();
});
