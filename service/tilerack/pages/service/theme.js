// A crossword's theme words, which stay in the user's own grid through later fills.

import { emptied, runsIn, tilesAt, withTiles, wordAt } from "./runs.js";

const wordsIn = (theme) =>
  theme
    .replace(/["“”„‘«»]/g, "")
    .split(/[,;\n\t，、]/)
    .filter((word) => word.trim());

export const themed = ({ theme }) => (wordsIn(theme).length ? { theme: wordsIn(theme) } : {});

const lettersOf = (text) => text.replace(/[^\p{L}\p{M}]/gu, "");

/**
 * As the list spells them.
 * @param {Ask} ask
 */
export async function spelt(ask, theme, wordlist) {
  const words = wordsIn(theme).map(lettersOf).filter(Boolean).join(",");
  if (!words) return [];
  const answer = await ask({ path: "judge", query: { words, wordlist } });
  return answer.words.map(({ word }) => word);
}

const squaresSpelling = (cells, words) =>
  runsIn(cells)
    .filter((run) => words.includes(lettersOf(wordAt(cells, run))))
    .flatMap(({ squares }) => squares);

/** The cells, with these words wherever the fill has them. */
export function withWords(cells, fill, words) {
  const squares = squaresSpelling(fill, words);
  return withTiles(cells, squares, tilesAt(fill, squares));
}

/** Takes out the old words, but not where they cross one that is still wanted. */
export const withoutWords = (cells, old, wanted) =>
  withWords(emptied(cells, squaresSpelling(cells, old)), cells, wanted);
