// Boards as cells, and squares by the names that are printed round the board.

import { EMPTY, tilesOf } from "../common/text.js";
import { isFrench } from "./notation.js";

const ROW_AND_COL = /\brow (\d+), col (\d+)/gi;
const FRENCH_SQUARE = /(?<=^| )(A?)([A-Z])(\d\d?)(?=[.,:]| [a-z]|$)/g; // Not a play's coordinate.

const lettered = (at) => (at < 26 ? "" : "A") + String.fromCharCode(65 + (at % 26));

export const rowName = (row) => (isFrench() ? lettered(row) : String(row + 1));

export const columnName = (col) => (isFrench() ? String(col + 1) : lettered(col));

/** With its letter first. */
export const squareName = (row, col) =>
  isFrench() ? rowName(row) + columnName(col) : columnName(col) + rowName(row);

/** The service counts from 0, as programs do. */
export const labelSquares = (text) =>
  text
    .replace(ROW_AND_COL, (_, row, col) => squareName(Number(row), Number(col)))
    .replace(/\b(row) (\d+)(?= of| has)/gi, (_, word, row) => `${word} ${rowName(Number(row))}`);

/** Those that a sentence of the service's names. */
export const squaresIn = (text) => [
  ...[...text.matchAll(ROW_AND_COL)].map(([, row, col]) => ({
    row: Number(row),
    col: Number(col),
  })),
  ...[...(isFrench() ? text.matchAll(FRENCH_SQUARE) : [])].map(([, past26, letter, col]) => ({
    row: (past26 ? 26 : 0) + letter.charCodeAt(0) - 65,
    col: Number(col) - 1,
  })),
];

export const rowsOf = (cells) => cells.map((tiles) => tiles.join(""));

export const countTiles = (cells) => cells.flat().filter((tile) => tile !== EMPTY).length;

/** Rows of any size, seen through a ruleset's board with their middles together. */
export function cellsFor(rows, { layout }) {
  const given = rows.map(tilesOf);
  const top = Math.trunc((layout.length - given.length) / 2);
  const width = given.length === layout.length ? layout[0].length : (given[0]?.length ?? 0);
  const left = Math.trunc((layout[0].length - width) / 2);
  return layout.map((marks, row) =>
    [...marks].map((_, col) => given[row - top]?.[col - left] ?? EMPTY),
  );
}

/** The way back. Where the rows have tiles beyond the cells, they keep their size and those. */
export function rowsWith(cells, rows) {
  const given = rows.map(tilesOf);
  const seen = cellsFor(rows, { layout: cells });
  if (countTiles(seen) === countTiles(given)) return rowsOf(cells);
  const size = (of) => Math.max(of(given), of(cells));
  const layout = Array(size((all) => all.length)).fill(EMPTY.repeat(size((all) => all[0].length)));
  const isInView = cellsFor(
    cells.map((tiles) => "x".repeat(tiles.length)),
    { layout },
  );
  const [old, edited] = [rows, rowsOf(cells)].map((each) => cellsFor(each, { layout }));
  const pick = (row, col) => (isInView[row][col] === EMPTY ? old : edited)[row][col];
  return rowsOf(old.map((tiles, row) => tiles.map((_, col) => pick(row, col))));
}
