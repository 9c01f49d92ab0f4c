// Calls to the service. A request is { path, query } for a GET, or { path, body } for a POST.
// A `picture` is posted as it is.

import { byId } from "../common/dom.js";

const KEY = "tilerack-key"; // Kept for this tab only, and out of the URL.
const WAITS_MILLISECONDS = [300, 1000]; // No request changes anything, so any may be sent again.
const TIMEOUT_MILLISECONDS = 15_000;
const UPLOAD_MILLISECONDS = 90_000;

export const setKey = (key) => sessionStorage.setItem(KEY, key);

function urlOf({ path, query = {} }) {
  const url = new URL(path, location.href);
  const given = Object.entries(query).filter(([, value]) => value !== "");
  url.search = String(new URLSearchParams(given));
  return url.href;
}

function send(request) {
  const key = sessionStorage.getItem(KEY);
  return fetch(urlOf(request), {
    method: request.body || request.picture ? "POST" : "GET",
    body: request.picture ?? JSON.stringify(request.body),
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    cache: "no-cache",
    signal: AbortSignal.timeout(request.picture ? UPLOAD_MILLISECONDS : TIMEOUT_MILLISECONDS),
  }).catch(() => null);
}

/** Gives the answer, or throws an Error with the service's own words and `code`. */
export async function call(request) {
  let response = await send(request);
  for (const wait of WAITS_MILLISECONDS) {
    if (response?.status < 500) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    response = await send(request);
  }
  if (response?.ok) return response.json();
  if (response?.status === 401) byId("key-form").hidden = false;
  const problem = (await response?.json().catch(() => null)) ?? {};
  const error = new Error(problem.detail ?? "The service cannot be reached.");
  throw Object.assign(error, { code: problem.code, mayPass: !(response?.status < 500) });
}

export function showCurl(request) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const words = ["curl", quoted(urlOf(request))];
  if (sessionStorage.getItem(KEY)) words.push('-H "Authorization: Bearer $TILERACK_KEY"');
  if (request.body) words.push("-d", quoted(JSON.stringify(request.body)));
  byId("curl").textContent = words.join(" ");
}

export const hideCurl = (why) => (byId("curl").textContent = `# ${why}`);

export const warningsOf = (answer) => answer.warnings.map((warning) => warning.detail);
