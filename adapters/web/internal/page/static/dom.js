// Typed ways into the document.

/** @returns {HTMLElement} the part of the page that the server replaces */
export const main = () => /** @type {HTMLElement} */ (one("main"));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export const one = (selector, within = document) => within.querySelector(selector);

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Handles an event on whatever matches a selector, now or later.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Type]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * Handles the keys that are meant for the board. The handler says whether it has used one.
 * @param {(key: string) => boolean} handle
 */
export function onKey(handle) {
  document.addEventListener("keydown", (event) => {
    const elsewhere = event.ctrlKey || event.metaKey || event.altKey || one("dialog[open], input:focus");
    if (!elsewhere && handle(event.key)) event.preventDefault();
  });
}

/**
 * Runs now, and whenever the server's HTML has replaced what a script had changed.
 * @param {() => void} restore
 */
export function onDrawn(restore) {
  document.addEventListener("drawn", restore);
  restore();
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
