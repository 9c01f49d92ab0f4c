// The Crossword tab's state, and what follows from it.

import { EMPTY, tilesOf } from "../common/text.js";
import { areClues } from "./clues.js";
import { BLOCK, cellsOf, emptyGrid, gridOf, isFillOf, isGrid, over, sizeOf } from "./runs.js";

export const START = {
  grid: "#..../...../...../...../....#", // The blocks, and the letters that must stay.
  fill: "", // The last that was found. An edit of `grid` leaves it behind until it is mended.
  before: "", // The fill that the last edit began from.
  designed: "", // Set until the user edits a grid that the service made.
  theme: "",
  placed: "", // The theme that has been written into `grid`.
  clues: "{}",
  title: "",
  author: "",
  seed: "1",
  wordlist: "",
};
const FILL = { test: (text) => !text || isGrid(text) };
export const FORMS = {
  grid: { test: isGrid },
  fill: FILL,
  before: FILL,
  clues: { test: areClues },
};
const EFFORT = 1000;

export const UNDO = "Undo brings it back.";

export function puzzleOf(state) {
  const [given, cells] = [cellsOf(state.grid), cellsOf(state.fill)];
  const fill = sizeOf(cells) === sizeOf(given) ? cells : null;
  return {
    given,
    fill,
    shown: fill ? over(given, fill) : given,
    isFilled: Boolean(fill) && isFillOf(given, fill),
    isBare: [START.grid, emptyGrid(given.length)].includes(state.grid),
    clues: JSON.parse(state.clues),
    near: fill ? { near: rowsOf(fill) } : {},
  };
}

export const rowsOf = (cells) => gridOf(cells).split("/");

/** @type {(state: any, body: BodyOf<"fill">) => Question<"fill">} */
export const question = ({ seed, wordlist }, body) => ({
  path: "fill",
  body: { seed, wordlist, effort: EFFORT, ...body },
});

/** An answer's fill, and the cells that were `given` for it, as the service has read them. */
export function fillIn(answer, given) {
  const cells = answer.grid.map(tilesOf);
  const isKept = (row, col) => cells[row][col] === BLOCK || (given?.[row][col] ?? EMPTY) !== EMPTY;
  const kept = cells.map((tiles, row) => tiles.map((x, col) => (isKept(row, col) ? x : EMPTY)));
  return { cells, kept };
}
