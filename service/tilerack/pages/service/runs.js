// A crossword's cells and runs, numbered as the service numbers them.

import { EMPTY, tilesOf } from "../common/text.js";

export const BLOCK = "#";

export const cellsOf = (grid) => grid.split("/").map(tilesOf);

export const gridOf = (cells) => cells.map((row) => row.join("")).join("/");

export const emptyGrid = (size) => Array(size).fill(EMPTY.repeat(size)).join("/");

/** Each has its `number`, `direction` and `squares`. */
export function runsIn(cells) {
  const isOpen = (row, col) => (cells[row]?.[col] ?? BLOCK) !== BLOCK;
  const runFrom = (row, col, direction) => {
    const [down, across] = direction === "down" ? [1, 0] : [0, 1];
    const squares = [];
    for (let at = 0; isOpen(row + at * down, col + at * across); at += 1)
      squares.push({ row: row + at * down, col: col + at * across });
    return squares.length > 1 && !isOpen(row - down, col - across) ? [{ direction, squares }] : [];
  };
  const starts = cells.flatMap((tiles, row) =>
    tiles.map((_, col) => [...runFrom(row, col, "across"), ...runFrom(row, col, "down")]),
  );
  return starts
    .filter(({ length }) => length)
    .flatMap((runs, at) => runs.map((run) => ({ ...run, number: at + 1 })));
}

export const nameRun = ({ number, direction }) =>
  `${number} ${direction === "down" ? "Down" : "Across"}`;

const fold = (text) => text.normalize("NFD").replace(/\P{L}/gu, "").toUpperCase();

/** The squares of the runs that spell any of these words. */
export function squaresSpelling(cells, words) {
  const spells = ({ squares }) =>
    words.map(fold).includes(fold(squares.map(({ row, col }) => cells[row][col]).join("")));
  return runsIn(cells)
    .filter(spells)
    .flatMap(({ squares }) => squares);
}

export const tilesAt = (cells, squares) => squares.map(({ row, col }) => cells[row][col]);

export const emptied = (cells, squares) =>
  withTiles(
    cells,
    squares,
    squares.map(() => EMPTY),
  );

export const withoutLetters = (cells) =>
  cells.map((row) => row.map((cell) => (cell === BLOCK ? cell : EMPTY)));

/** The cells, with these tiles on these squares. */
export function withTiles(cells, squares, tiles) {
  const changed = structuredClone(cells);
  for (const [at, { row, col }] of squares.entries()) changed[row][col] = tiles[at];
  return changed;
}
