// A row of orbs is filled by tap, drag or key. It stays in this tab until it is sent.

import { all, on, onDrawn, one, onKey } from "../dom.js";

/** A digit for each slot, or "" for an empty one. */
let draft = /** @type {string[]} */ ([]);
let prefix = "";
let guesses = 0;

const submitKey = () => /** @type {HTMLButtonElement | null} */ (one("#submit"));
const colourKey = (/** @type {string} */ digit) => all("[data-color]").find((key) => key.dataset.color === digit);

function paint() {
  all("[data-slot]").forEach((slot, i) => {
    slot.textContent = draft[i];
    slot.className = draft[i] ? `orb hue-${draft[i]}` : "orb";
    slot.ariaLabel = `${i + 1}: ${colourKey(draft[i])?.ariaLabel ?? "–"}`;
  });
  const submit = submitKey();
  if (!submit) return;
  submit.disabled = draft.includes("");
  submit.value = prefix + draft.join("");
}

/**
 * @param {number} slot one that does not exist is ignored
 * @param {string} digit
 */
function put(slot, digit) {
  if (slot in draft) draft[slot] = digit;
  paint();
  one("#said")?.replaceChildren(draft.map((digit) => colourKey(digit)?.ariaLabel ?? "–").join(", "));
}

const add = (/** @type {string} */ digit) => put(draft.indexOf(""), digit);
const undo = () => put(draft.findLastIndex(Boolean), "");

onDrawn(() => {
  const row = one(".draft");
  if ((row?.dataset.prefix ?? "") !== prefix) {
    draft = all("[data-slot]").map(() => "");
    prefix = row?.dataset.prefix ?? "";
  }
  const rows = all("[data-guess]");
  if (rows.length !== guesses && rows.length > 0)
    (row ? rows.at(-1) : one(".status"))?.scrollIntoView({ block: "nearest" });
  guesses = rows.length;
  paint();
});

// Or focus would be lost, as the key is disabled for the next row.
document.addEventListener("sent", ({ target }) => {
  if (target === submitKey()) one("[data-color]")?.focus({ preventScroll: true });
});

/** Whether the last press of an orb was a drag, which a browser may follow with a click. */
let dragged = false;

on("click", "[data-color]", (key, click) => (dragged && click.detail) || add(key.dataset.color ?? ""));
on("click", "[data-slot]", (slot, click) => (dragged && click.detail) || put(Number(slot.dataset.slot), ""));
on("click", ".undo", undo);

/**
 * @param {number} x
 * @param {number} y
 * @returns {number} the nearest slot, or -1 if none is within its own width
 */
function slotNear(x, y) {
  const distances = all("[data-slot]").map((slot) => {
    const { left, top, width } = slot.getBoundingClientRect();
    return Math.hypot(left + width / 2 - x, top + width / 2 - y) / width;
  });
  return distances.indexOf(Math.min(...distances, 1));
}

// An orb goes to the slot that it is dropped near. One from a slot swaps places, or else leaves the row.
on("pointerdown", "[data-color], [data-slot]", (source, down) => {
  const digit = source.textContent;
  const from = Number(source.dataset.slot);
  dragged = false;
  if (!digit) return;
  const orb = Object.assign(document.createElement("b"), { className: `orb dragged hue-${digit}`, textContent: digit });
  const drag = new AbortController();
  const { signal } = drag;
  signal.addEventListener("abort", () => orb.remove());
  const move = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    dragged ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > 12;
    if (dragged) document.body.append(orb);
    Object.assign(orb.style, { left: `${clientX}px`, top: `${clientY}px` });
  };
  const drop = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    drag.abort();
    dragged &&= document.elementFromPoint(clientX, clientY) !== source;
    const to = slotNear(clientX, clientY);
    if (!dragged) return;
    put(from, draft[to] ?? "");
    put(to, digit);
  };
  document.addEventListener("pointermove", move, { signal });
  document.addEventListener("pointerup", drop, { signal });
  document.addEventListener("pointercancel", () => drag.abort(), { signal });
});

onKey((key) => {
  const submit = submitKey();
  if (!submit) return false;
  if (colourKey(key)) {
    add(key);
    submit.focus(); // which it takes once the row is full, so that Enter sends it
  } else if (key === "Backspace") undo();
  else if (key === "Enter" && !submit.disabled && !one(":is(a, button):not([data-color], #submit):focus"))
    submit.click();
  else return false;
  return true;
});
