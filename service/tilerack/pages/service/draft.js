// The tiles that a player has laid on the board, and not yet played.

import { EMPTY, tilesOf } from "../common/text.js";

export class Draft {
  constructor(board, rack, letters) {
    this.board = board;
    this.rack = tilesOf(rack);
    this.letters = letters;
  }

  isFixed = (row, col) => (this.board[row]?.[col] ?? EMPTY) !== EMPTY;

  cellsWith(tiles) {
    const cells = structuredClone(this.board);
    for (const tile of tiles) cells[tile.row][tile.col] = this.letters.tileOf(tile);
    return cells;
  }

  /** As a move has them. */
  tilesIn(cells) {
    const { letters } = this;
    const laid = (tile, row, col) => ({
      row,
      col,
      letter: letters.nameOf(tile),
      blank: letters.isBlank(tile),
    });
    return cells.flatMap((tiles, row) =>
      tiles.flatMap((tile, col) => (tile === this.board[row][col] ? [] : [laid(tile, row, col)])),
    );
  }

  /** The rack, with null for each tile that has left it. */
  left(tiles) {
    const rack = [...this.rack];
    for (const { letter, blank } of tiles)
      rack[rack.indexOf(blank ? "?" : this.letters.real(letter))] = null;
    return rack;
  }

  /** The tile itself if the rack has it, or else a blank for it. */
  vet(tile, cells) {
    const left = this.left(this.tilesIn(cells));
    const isBlank = this.letters.isBlank(tile);
    if (!isBlank && left.includes(tile)) return tile;
    if (left.includes("?")) return this.letters.blank(tile);
    throw new Error(`You have no ${isBlank ? "blank" : this.letters.nameOf(tile)} left.`);
  }
}
