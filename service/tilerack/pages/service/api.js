// Calls to the service. A request is { path, query } for a GET, or { path, body } for a POST.

import { byId } from "./dom.js";

const KEY = "tilerack-key"; // Kept for this tab only, and out of the URL.

export const setKey = (key) => sessionStorage.setItem(KEY, key);

function urlOf({ path, query = {} }) {
  const url = new URL(path, location.href);
  url.search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ""));
  return url.href;
}

/** Gives the answer, or throws an Error with the service's own words. */
export async function call(request) {
  const key = sessionStorage.getItem(KEY);
  const response = await fetch(urlOf(request), {
    method: request.body ? "POST" : "GET",
    body: JSON.stringify(request.body),
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    cache: "no-cache",
  }).catch(() => {
    throw new Error("The service cannot be reached.");
  });
  if (response.status === 401) byId("key-form").hidden = false;
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.detail ?? `The answer was ${response.status} ${response.statusText}.`);
}

export function showCurl(request) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const words = ["curl", quoted(urlOf(request))];
  if (sessionStorage.getItem(KEY)) words.push('-H "Authorization: Bearer $TILERACK_KEY"');
  if (request.body) words.push("-d", quoted(JSON.stringify(request.body)));
  byId("curl").textContent = words.join(" ");
}
