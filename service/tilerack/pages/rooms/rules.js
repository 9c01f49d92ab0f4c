// A room's rules: a form for the host, and sentences for the guests.

import { byId, plural, setOptions } from "../common/dom.js";

/** With the server's default list. Of `modern`, only the common words make a good game. */
export const usualRules = (served) => ({
  wordlist: served === "modern" ? "common" : served,
  min: 3,
  seconds: 300,
  gravity: true,
});

const LISTS_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 2000;

let wordlists = [];

const duration = (seconds) =>
  seconds % 60 ? plural(seconds, "second") : plural(seconds / 60, "minute");

export const describeWords = ({ min, wordlist }) =>
  `Words of ${min} letters or more, from the ${wordlist} list.`;

/** A host with another client may have chosen a number that the page does not offer. */
function setNumbers(id, usual, chosen, describe) {
  const all = [...new Set([...usual, chosen])].sort((a, b) => a - b);
  setOptions(id, all, chosen, describe);
}

export function drawRules(rules) {
  setOptions("wordlist", wordlists, rules.wordlist);
  setNumbers("min", [2, 3, 4], rules.min, String);
  setNumbers("seconds", [60, 180, 300, 600], rules.seconds, duration);
  byId("gravity").checked = rules.gravity;
}

export function describeRules(rules) {
  const letters = rules.gravity ? "Letters fall into gaps." : "Letters stay where they land.";
  return `${describeWords(rules)} ${letters} The time limit is ${duration(rules.seconds)}.`;
}

export const readRules = () => ({
  wordlist: byId("wordlist").value,
  min: Number(byId("min").value),
  seconds: Number(byId("seconds").value),
  gravity: byId("gravity").checked,
});

export async function fetchWordlists(then) {
  try {
    const answer = await fetch("api/wordlists", {
      signal: AbortSignal.timeout(LISTS_MILLISECONDS),
    });
    wordlists = (await answer.json()).wordlists.map(({ name }) => name);
    then();
  } catch {
    setTimeout(fetchWordlists, RETRY_MILLISECONDS, then);
  }
}
