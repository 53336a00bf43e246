// Makes clocks tick, and shows times in the reader's zone.

import { all, onDrawn } from "./dom.js";
import { now } from "./request.js";

const short = 20; // seconds

/** @param {number} seconds */
function format(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":");
}

function tick() {
  for (const clock of all("[data-ends]")) {
    const left = Math.max(0, Math.ceil((Number(clock.dataset.ends) - now()) / 1000));
    if (clock.textContent !== format(left)) clock.textContent = format(left);
    clock.classList.toggle("short", left <= short);
  }
}

setInterval(tick, 200);

onDrawn(() => {
  tick();
  for (const time of all("time[data-at]")) {
    const at = new Date(Number(time.dataset.at) * 1000);
    time.textContent = at.toLocaleString(`${document.documentElement.lang}-u-nu-latn`, {
      weekday: "long",
      hour: "numeric",
      minute: "2-digit",
    });
  }
});
