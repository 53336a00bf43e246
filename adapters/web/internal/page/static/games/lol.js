// A move of LOL is a square and then a letter, by tap or by key.

import { all, main, on, onDrawn, one, onKey } from "../dom.js";

/** The square that the arrows move from, from 1. It is chosen while it is empty. */
let cursor = 0;
let page = "";
let prompt = "";
let board = "";

const squareAt = (/** @type {number} */ number) => one(`button[data-square="${number}"]`);
const letterKeys = () => /** @type {HTMLButtonElement[]} */ (all(".letters button"));

function paint() {
  const question = squareAt(cursor)?.dataset.question;
  const squares = all("button[data-square]");
  const entry = squareAt(cursor) ?? squares[0];
  for (const square of squares) {
    square.tabIndex = square === entry ? 0 : -1;
    if (square.dataset.question) square.ariaPressed = String(square === squareAt(cursor));
  }
  all(".lol:not(.glimpse) .strip i").forEach((cell, i) => {
    cell.classList.toggle("chosen", Boolean(question) && i + 1 === cursor);
  });
  for (const key of letterKeys()) {
    const move = `${cursor}${key.textContent}`;
    key.disabled = !question;
    key.value = `${key.parentElement?.dataset.prefix}${move}`;
    if (question) key.dataset.action = move;
    else delete key.dataset.action;
  }
  const line = one("#prompt");
  if (line && one(".letters")) line.textContent = question ?? prompt;
}

/** @param {number} number */
function choose(number) {
  if (!squareAt(number)) return;
  cursor = number;
  paint();
  squareAt(number)?.focus();
}

onDrawn(() => {
  for (const square of all(".square.sent")) {
    square.className = "square";
    one("b", square)?.replaceChildren();
  }
  const here = main().dataset.live ?? one(".letters")?.dataset.prefix ?? "";
  const now = one(".lol:not(.glimpse)")?.dataset.board ?? "";
  const written = [...now].findIndex((letter, i) => letter !== "x" && board[i] === "x");
  if (here !== page) cursor = 0;
  else if (here) squareAt(written + 1)?.scrollIntoView({ block: "nearest", behavior: "smooth" }); // on a long board
  page = here;
  board = now;
  prompt = one(".lol")?.dataset.prompt ?? "";
  paint();
});

on("click", "button[data-square]", (square) => choose(Number(square.dataset.square)));

// The letter shows at once, dimmed until it is stored.
document.addEventListener("sent", ({ target }) => {
  const square = squareAt(cursor);
  const letter = letterKeys().find((key) => key === target)?.textContent;
  if (!square || !letter) return;
  square.classList.add("sent", letter);
  one("b", square)?.replaceChildren(letter);
  square.focus({ preventScroll: true });
});

onKey((key) => {
  const grid = one(".squares");
  if (!grid || one(".steps")) return false;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (by) choose(cursor ? cursor + by : 1);
  const letter = letterKeys().find((letter) => letter.textContent === key.toUpperCase());
  letter?.click();
  return Boolean(by || letter);
});
