// Follows links and sends forms without leaving the page. So a Mini App needs no cookie, and a failure loses nothing.

import { main, on, one } from "./dom.js";
import { documentOf, request } from "./request.js";
import { ask, newestRevision, show, tell } from "./show.js";

const patience = 15_000;

let visits = 0;
/** The posts that are on their way, which go one after another. */
const posts = new Set();
let lastPost = Promise.resolve(true);

/**
 * @typedef {object} Way
 * @property {URLSearchParams} [body] makes it a post
 * @property {boolean} [inPlace] adds nothing to the browser's history
 */

/**
 * @param {string | URL} url
 * @param {Way} [way]
 * @returns {Promise<boolean>} false if the same may well work later
 */
export async function visit(url, { body, inPlace } = {}) {
  const turn = ++visits;
  let response, next;
  document.body.classList.add("waiting");
  try {
    response = await request(url, { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(patience) });
    next = await documentOf(response);
  } catch {}
  if (turn !== visits) return true;
  document.body.classList.remove("waiting");
  if (response?.status === 204) {
    await visit(response.headers.get("Lolbot-Page") ?? location.href, { inPlace: true });
    return true;
  }
  const page = next && one("main", next);
  if (!response || !next || !page?.dataset.tab || (body && !response.ok)) {
    ask(null);
    tell(...((next && one("#problem", next)?.childNodes) ?? [one("#notice")?.dataset.unsent ?? ""]));
    document.dispatchEvent(new Event("drawn")); // which takes back what was shown in advance
    return response !== undefined && response.status !== 429 && response.status < 500;
  }
  arrive(next, page, body && !response.redirected ? location.href : response.url, { body, inPlace });
  return true;
}

/**
 * @param {Document} next
 * @param {HTMLElement} page
 * @param {string} url
 * @param {Way} way
 */
function arrive(next, page, url, { body, inPlace }) {
  const elsewhere = new URL(url).pathname !== location.pathname;
  if (elsewhere && !inPlace) history.pushState(null, "", url);
  else history.replaceState(null, "", url);
  const { lang, dir } = next.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  for (const id of ["#offline", "#notice"]) Object.assign(one(id)?.dataset ?? {}, one(id, next)?.dataset);

  const overtaken = body && !elsewhere && Number(page.dataset.revision) <= newestRevision(); // by the stream
  if (elsewhere) main().replaceChildren(); // or a field would keep what was typed into another
  if (elsewhere) scrollTo(0, 0);
  if (!overtaken) show(page, Boolean(body));
  else document.dispatchEvent(new Event("drawn"));
  tell(...(one("#notice", next)?.childNodes ?? []));
  ask(one("dialog", next));
  if (document.activeElement === document.body && (elsewhere || body)) one("h1")?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("arrived"));
}

on("click", "a[href]", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  visit(/** @type {HTMLAnchorElement} */ (link).href);
});

on("submit", "form", (form, event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(/** @type {HTMLFormElement} */ (form))) fields.append(name, String(value));
  if (button?.name) fields.append(button.name, button.value);
  const target = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.pathname;
  if (form.getAttribute("method") !== "post") return visit(`${target}?${fields}`);
  if (posts.has(`${fields}`)) return; // a double tap
  posts.add(`${fields}`);
  const inPlace = form.hasAttribute("data-once"); // so there is no way back to it
  button?.dispatchEvent(new Event("sent", { bubbles: true }));
  lastPost = lastPost.then(() => visit(target, { body: fields, inPlace })).finally(() => posts.delete(`${fields}`));
});

addEventListener("popstate", () => location.hash || visit(location.href, { inPlace: true }));
