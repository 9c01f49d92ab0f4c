// What the service serves, and which lists and games go together.

import { call } from "./api.js";

const answers = new Map();

/**
 * An answer is kept, but a failure is not.
 * @type {<R extends Route>(path: R) => Promise<Answer<R>>}
 */
function fetchOnce(path) {
  if (!answers.has(path)) {
    answers.set(path, call({ path }));
    answers.get(path).catch(() => answers.delete(path));
  }
  return answers.get(path);
}

export const fetchRuleset = (name) =>
  fetchOnce(/** @type {"rulesets/{name}"} */ (`rulesets/${encodeURIComponent(name)}`));

/** Each with `isDefault`, and with only the `rulesets` of its own language, if it fits any such. */
export async function fetchLists() {
  const [{ wordlists, default: usual }, { rulesets }] = await Promise.all([
    fetchOnce("wordlists"),
    fetchOnce("rulesets"),
  ]);
  const languageOf = (name) => rulesets.find((each) => each.name === name)?.language;
  return wordlists.map((list) => {
    const own = list.rulesets.filter((name) => languageOf(name) === languageOf(list.ruleset));
    return { ...list, rulesets: own.length ? own : list.rulesets, isDefault: list.name === usual };
  });
}

export const fetchDefaultList = async () => (await fetchOnce("wordlists")).default;

export const namesOf = (lists) => lists.map(({ name }) => name);

export function playable(lists) {
  // A list that is served again in single letters is for puzzles, and has no board game of its own.
  const respelled = lists.map(({ name }) => `${name}-letters`);
  return lists.filter(({ name, rulesets }) => rulesets.length && !respelled.includes(name));
}

export const gamesOf = (lists) =>
  [...new Set(playable(lists).flatMap(({ rulesets }) => rulesets))].sort();

/** The chosen list if it fits the game, and otherwise the one that fits it best. */
export function listFor(lists, { wordlist, ruleset }) {
  const fitting = lists.filter(({ rulesets }) => rulesets.includes(ruleset));
  const isKnown = namesOf(lists).includes(wordlist);
  if (!isKnown || !fitting.length || namesOf(fitting).includes(wordlist)) return wordlist;
  const own = fitting.filter((list) => list.ruleset === ruleset);
  const best = own.length ? own : fitting;
  return (best.find(({ isDefault }) => isDefault) ?? best[0]).name;
}

/** The game stays if the new list fits it. */
export function gameFor(lists, { wordlist, ruleset }) {
  const { rulesets, ruleset: own } = lists.find(({ name }) => name === wordlist);
  return [ruleset, own].find((name) => rulesets.includes(name)) ?? rulesets[0];
}
