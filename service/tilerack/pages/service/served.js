// What the service serves, and which lists and games go together.

import { call } from "./api.js";

const answers = new Map();

/** An answer is kept, but a failure is not. */
function fetchOnce(path) {
  if (!answers.has(path)) {
    answers.set(path, call({ path }));
    answers.get(path).catch(() => answers.delete(path));
  }
  return answers.get(path);
}

export const fetchRuleset = (name) => fetchOnce(`rulesets/${encodeURIComponent(name)}`);

export const fetchLists = async () => (await fetchOnce("wordlists")).wordlists;

export const namesOf = (lists) => lists.map(({ name }) => name);

export const playable = (lists) => lists.filter(({ rulesets }) => rulesets.length);

export const gamesOf = (lists) => [...new Set(lists.flatMap(({ rulesets }) => rulesets))].sort();

/** The chosen list if it fits the game, and otherwise the one that fits it best. */
export function listFor(lists, { wordlist, ruleset }) {
  const fitting = lists.filter(({ rulesets }) => rulesets.includes(ruleset));
  const isKnown = namesOf(lists).includes(wordlist);
  if (!isKnown || !fitting.length || namesOf(fitting).includes(wordlist)) return wordlist;
  const own = fitting.filter((list) => list.ruleset === ruleset);
  const names = namesOf(own.length ? own : fitting);
  return names.includes("english") ? "english" : names[0];
}

/** The game stays if it is in the new list's language. */
export async function gameFor(lists, wordlist, ruleset) {
  const list = lists.find(({ name }) => name === wordlist);
  const fits = list.rulesets.includes(ruleset);
  if (fits && (await fetchRuleset(ruleset)).language === list.language) return ruleset;
  return list.rulesets.includes(list.ruleset) ? list.ruleset : fits ? ruleset : list.rulesets[0];
}
