// Keeps a game or a tournament current, and says when it cannot.

import { main, one, sleep } from "./dom.js";
import { documentOf, request } from "./request.js";
import { newestRevision, show } from "./show.js";
import { visit } from "./visit.js";

const silence = 35_000; // two heartbeats
const longestPause = 5000;
const pauseWhenIdle = 20_000; // or refused
const lively = 600_000; // how long after a change another is likely
const banner = /** @type {HTMLElement} */ (one("#offline"));

const offlineWords = () => banner.dataset.offline ?? "";

let following = new AbortController();
let changedAt = Date.now();

/** @param {string} trouble empty once there is none */
function report(trouble) {
  if (banner.textContent !== trouble) banner.textContent = trouble;
}

/**
 * Shows a newer page, and goes on to a rematch that has begun since the last.
 * @param {HTMLElement | null} page
 * @param {number} known when its connection was made. An older page than that is from a restored database
 */
function receive(page, known) {
  const revision = Number(page?.dataset.revision);
  if (!page || (revision >= known && revision <= newestRevision())) return;
  changedAt = Date.now();
  if (page.dataset.next && !main().dataset.next) visit(page.dataset.next);
  else show(page, !document.hidden);
}

/**
 * Reads events until the stream ends. EventSource could not send a Mini App's session.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} known
 * @param {() => void} heard
 */
async function read(stream, known, heard) {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    heard();
    const events = (rest + decoder.decode(part.value, { stream: true })).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events.filter((event) => event.startsWith("data: "))) {
      receive(one("main", new DOMParser().parseFromString(event.slice("data: ".length), "text/html")), known);
      known = 0;
    }
  }
}

/**
 * Makes one connection. A hidden tab takes no stream, since a browser has few connections and its player is not looking.
 * It asks for the page instead, and less often once nothing has changed for a while.
 * @param {string} path
 * @param {AbortSignal} ended
 * @returns {Promise<number>} how long to wait before the next, or 0 after a failure
 */
async function connect(path, ended) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let watchdog = setTimeout(hangUp, silence);
  ended.addEventListener("abort", hangUp);
  try {
    const known = newestRevision();
    const url = document.hidden ? location.pathname : `${path}?revision=${known}`;
    const response = await request(url, { signal: connection.signal });
    if (response.body && response.headers.get("Content-Type") === "text/event-stream") {
      await read(response.body, known, () => {
        report("");
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, silence);
      });
      return 0;
    }
    const next = await documentOf(response);
    const problem = one("#problem", next)?.textContent;
    if (!response.ok && !problem) return 0; // a proxy's page
    report(problem ?? "");
    if (response.ok) receive(one("main", next), known);
    return response.ok && Date.now() - changedAt < lively ? longestPause : pauseWhenIdle;
  } catch {
    return 0;
  } finally {
    clearTimeout(watchdog);
    ended.removeEventListener("abort", hangUp);
  }
}

/** Follows the page that is showing, in place of any other. */
export async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  const path = main().dataset.live;
  report(path && !navigator.onLine ? offlineWords() : "");
  for (let retry = 250; path && !signal.aborted; ) {
    const began = Date.now();
    const pause = await connect(path, signal);
    if (!pause && !signal.aborted) report(offlineWords());
    retry = Date.now() - began > longestPause ? 250 : Math.min(retry * 1.5, longestPause / 2);
    await sleep(pause || retry * (1 + Math.random()));
  }
}

let followed = main().dataset.live;
document.addEventListener("arrived", () => {
  if (followed !== main().dataset.live) follow();
  followed = main().dataset.live;
});
document.addEventListener("visibilitychange", follow);
addEventListener("online", follow);
addEventListener("offline", follow);
