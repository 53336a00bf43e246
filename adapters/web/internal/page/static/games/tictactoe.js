// The grid takes its squares' numbers and the arrows, and shows a mark at once.

import { all, onDrawn, one, onKey } from "../dom.js";

document.addEventListener("sent", ({ target }) => {
  if (target instanceof HTMLElement && target.matches(".grid > *"))
    target.className = `sent mark-${target.dataset.letter}`;
});

onDrawn(() => {
  for (const cell of all(".grid .sent")) cell.className = "";
});

onKey((key) => {
  const cells = all(".grid > button");
  if (cells.length === 0) return false;
  const by = one(".steps") ? 0 : { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }[key];
  const focused = cells.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (by) cells[focused < 0 ? 4 : focused + by]?.focus();
  const named = cells[Number(key) - 1];
  named?.click();
  return Boolean(by || named);
});
