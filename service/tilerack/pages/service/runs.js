// A crossword's cells and runs, numbered as the service numbers them.

import { EMPTY, letterOf, tilesOf } from "../common/text.js";

export const BLOCK = "#";
export const LONGEST_SIDE = 32;

export const cellsOf = (grid) => grid.split("/").map(tilesOf);

export const gridOf = (cells) => cells.map((row) => row.join("")).join("/");

export const emptyGrid = (size) => Array(size).fill(EMPTY.repeat(size)).join("/");

export function isGrid(grid) {
  const cells = cellsOf(grid);
  const sides = [cells.length, cells[0].length];
  const isSized = sides.every((side) => side > 0 && side <= LONGEST_SIDE);
  return isSized && cells.every(({ length }) => length === cells[0].length);
}

export const sizeOf = (cells) => `${cells.length} by ${cells[0]?.length}`;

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

export const isOn = ({ squares }, { row, col }) =>
  squares.some((square) => square.row === row && square.col === col);

export const wordAt = (cells, { squares }) => tilesAt(cells, squares).map(letterOf).join("");

export const isWhole = (cells, { squares }) => !tilesAt(cells, squares).includes(EMPTY);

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

/** The cells, with the letters of a fill in those that are empty. */
export const over = (cells, fill) =>
  cells.map((tiles, row) =>
    tiles.map((tile, col) => (tile === EMPTY && fill[row][col] !== BLOCK ? fill[row][col] : tile)),
  );

/** Whether a fill has these blocks and letters, and a letter in every cell of every run. */
export const isFillOf = (cells, fill) =>
  gridOf(over(cells, fill)) === gridOf(fill) && runsIn(fill).every((run) => isWhole(fill, run));

/** The runs whose words were not in the same place before. */
export function changedRuns(before, cells) {
  const placed = (within, run) => JSON.stringify([run.squares, wordAt(within, run)]);
  const old = new Set(runsIn(before).map((run) => placed(before, run)));
  return runsIn(cells).filter((run) => !old.has(placed(cells, run)));
}
