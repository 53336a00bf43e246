// Starts the page: signs in with what the address's fragment holds, and fits a Mini App to Telegram.

import { one } from "./dom.js";
import { follow } from "./live.js";
import { kept } from "./request.js";
import { ask } from "./show.js";
import { visit } from "./visit.js";

const colours = { bg_color: "--page", text_color: "--ink", button_color: "--accent", button_text_color: "--on-accent" };

/** @param {string} theme Telegram's colours, as JSON */
function wear(theme) {
  const given = new Map([...theme.matchAll(/"(\w+)"\s*:\s*"(#[0-9a-f]{6})"/gi)].map(([, name, hex]) => [name, hex]));
  const page = given.get("bg_color");
  if (!page) return;
  const root = document.documentElement;
  root.dataset.scheme = Number.parseInt(page.slice(3, 5), 16) < 128 ? "dark" : "light"; // by its green, which the eye weighs most
  for (const [name, property] of Object.entries(colours)) root.style.setProperty(property, given.get(name) ?? null);
}

/**
 * @param {string} eventType
 * @param {Record<string, boolean>} [eventData]
 */
function tellTelegram(eventType, eventData = {}) {
  const app = /** @type {{ TelegramWebviewProxy?: { postEvent(type: string, data: string): void } }} */ (window);
  if (app.TelegramWebviewProxy) app.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "https://web.telegram.org");
}

async function enter() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const launch = fragment.get("tgWebAppData");
  const signin = fragment.get("signin");
  if (launch) {
    kept.theme = fragment.get("tgWebAppThemeParams") ?? "";
    tellTelegram("web_app_ready");
    tellTelegram("web_app_expand");
    tellTelegram("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }); // or dragging an orb would close it
  }
  wear(kept.theme ?? "");
  document.body.classList.add("entering"); // the page was drawn for someone else
  if (launch || signin) {
    const link = location.href;
    history.replaceState(null, "", location.pathname + location.search);
    const answered = await visit("enter", {
      body: new URLSearchParams(launch ? { launch } : { signin: signin ?? "" }),
    });
    if (!answered) history.replaceState(null, "", link); // for a reload, or for when the network is back
  } else if (kept.session) {
    await visit(location.href, { inPlace: true });
  }
  document.body.classList.remove("entering");
  follow();
}

ask(one("dialog"));
addEventListener("hashchange", enter);
addEventListener("online", () => location.hash && enter());
enter();
