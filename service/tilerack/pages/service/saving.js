// Saves a crossword as a file, which the service writes.

import { download } from "../common/dom.js";
import { showCurl } from "./api.js";
import { named } from "./clues.js";
import { puzzleOf, question, rowsOf } from "./puzzle.js";
import { runsIn, wordAt } from "./runs.js";

const LONGEST_NAME = 60;

const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/**
 * Each format is asked for alone, since .puz cannot hold every letter. Gives what to tell the user.
 * @param {Ask} ask
 */
export async function save(ask, state, format) {
  const { fill, clues } = puzzleOf(state);
  const [title, author] = [state.title.trim(), state.author.trim()];
  const clued = runsIn(fill)
    .map((run) => wordAt(fill, run))
    .filter((word) => word in clues);
  const request = question(state, {
    grid: rowsOf(fill),
    clues: Object.fromEntries(clued.map((word) => [word, clues[word].trim()])),
    ...(title && { title }),
    ...(author && { author }),
    ...(format === "puz" ? { with_puz: true } : { with_ipuz: true }),
  });
  showCurl(request);
  const answer = await ask(request);
  if (!answer.filled) throw new Error(answer.stuck[0].detail);
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  const name = `${words.join("-").slice(0, LONGEST_NAME)}.${format}`;
  download(name, format === "puz" ? bytesOf(answer.puz) : JSON.stringify(answer.ipuz));
  const unclued = answer.words.filter(({ clue }) => !clue).map(({ word }) => word);
  return `Saved as ${name}${unclued.length ? `, with no clue for ${named(unclued)}` : ""}.`;
}
