// Keeps the start page's running games current, since one may be on the clock.

import { one } from "./dom.js";
import { documentOf, request } from "./request.js";
import { show } from "./show.js";

const refreshEvery = 5000;

async function refresh() {
  const home = one(".home:has([data-action=open])");
  if (!home || document.hidden) return;
  try {
    const page = one("main:has(.home)", await documentOf(await request(location.href, {})));
    if (page && home.isConnected) show(page, false);
  } catch {} // the next may get through
}

setInterval(refresh, refreshEvery);
document.addEventListener("visibilitychange", refresh);
