// Puts what the server has drawn on the screen, and tells a screen reader of it.

import { all, main, on, one, sleep } from "./dom.js";
import { morph } from "./morph.js";

const notice = /** @type {HTMLElement} */ (one("#notice"));
const said = /** @type {HTMLElement} */ (one("#said"));

/** Counts the pages shown, so that one which is still being played out can tell that it is outdated. */
let showing = 0;
let revision = Number(main().dataset.revision);

/** @returns {number} that of the newest page, which may not be on the screen yet */
export const newestRevision = () => revision;

/** @param {...(Node | string)} words with none, it takes the notice away */
export const tell = (...words) => notice.replaceChildren(...words);

on("click", "#notice", () => tell());

/**
 * Shows a page. With playOut, the positions that came before it are shown first, unless they have been.
 * @param {HTMLElement} page
 * @param {boolean} playOut
 */
export async function show(page, playOut) {
  const turn = ++showing;
  const same = page.dataset.live === main().dataset.live;
  const seen = same ? Number(main().dataset.step) : 0;
  revision = Number(page.dataset.revision);
  if (same && page.dataset.live && Number(page.dataset.step) !== seen) tell();
  for (const before of playOut ? all("template", page) : []) {
    if (Number(before.dataset.step) <= seen) continue;
    draw(frameOf(page, /** @type {HTMLTemplateElement} */ (before)));
    await sleep(Number(before.dataset.pause));
    if (turn !== showing) return;
  }
  draw(page);
}

/**
 * Returns a page as it was at an earlier position. That takes no press, and gives nothing away.
 * @param {HTMLElement} page
 * @param {HTMLTemplateElement} before
 */
function frameOf(page, before) {
  const frame = /** @type {HTMLElement} */ (page.cloneNode(true));
  one("#table", frame)?.replaceChildren(before.content.cloneNode(true));
  one(".aside", frame)?.setAttribute("inert", "");
  Object.assign(frame.dataset, before.dataset, { tab: one("h1", frame)?.textContent });
  return frame;
}

/** @param {HTMLElement} page */
function draw(page) {
  const focused = document.activeElement;
  const reactions = () =>
    all(".sitter q").map((words) => `${one(".name", words.parentElement ?? words)?.textContent}: ${words.textContent}`);
  const before = { said: main().dataset.said, reactions: reactions() };
  morph(main(), page);
  document.title = main().dataset.tab ?? "";
  const news =
    main().dataset.said !== before.said
      ? main().dataset.said
      : reactions().find((words) => !before.reactions.includes(words));
  if (news !== undefined) said.textContent = news;
  document.dispatchEvent(new Event("drawn"));
  if (!focused?.isConnected && document.activeElement === document.body) one("h1")?.focus({ preventScroll: true });
}

/** @param {HTMLElement | null} dialog takes the place of any other */
export function ask(dialog) {
  const open = one("dialog");
  if (open instanceof HTMLDialogElement) open.close(); // which gives focus back
  open?.remove();
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.removeAttribute("open");
  document.body.append(dialog);
  dialog.showModal();
}

on("click", "dialog", (dialog, event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const outside = event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
  if (event.target === dialog && outside) ask(null);
});
