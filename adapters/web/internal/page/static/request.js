// Asks the server as the visitor, and knows the server's time.

const sessionHeader = "Lolbot-Session";

/**
 * What a Mini App keeps across a reload. In a frame, the browser may allow no storage.
 * @type {{ session?: string, theme?: string }}
 */
export const kept = (() => {
  try {
    return /** @type {{}} */ (sessionStorage);
  } catch {
    return {};
  }
})();

let skew = 0;

/** @returns {number} the server's time, in milliseconds */
export const now = () => Date.now() + skew;

/**
 * @param {string | URL} url
 * @param {RequestInit} options
 */
export async function request(url, options) {
  const response = await fetch(url, { ...options, headers: kept.session ? { [sessionHeader]: kept.session } : {} });
  const session = response.headers.get(sessionHeader);
  if (session) kept.session = session;
  const ahead = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
  skew = Math.abs(ahead) > 2000 ? ahead : 0; // the header is good only to a second
  return response;
}

/** @param {Response} response */
export const documentOf = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
