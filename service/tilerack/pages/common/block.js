// A falling block, as a player steers it. The service decides what a drop does.

import { EMPTY, tilesOf } from "./text.js";

/** It passes in front of towers, so it can reach every drop that the service allows. */
export class Block {
  depth = 0; // How far it would have fallen in an empty column.
  isDown = false;

  constructor(rows, text) {
    this.cells = rows.map(tilesOf);
    this.text = text;
    this.tiles = tilesOf(text);
    this.col = Math.floor((this.cells[0].length - this.tiles.length) / 2);
  }

  get direction() {
    return this.isDown ? "down" : "across";
  }

  get row() {
    return Math.min(this.depth, this.landing());
  }

  squares(row, col = this.col, isDown = this.isDown) {
    return this.tiles.map((_, n) => (isDown ? [row + n, col] : [row, col + n]));
  }

  /** The row where it would come to rest, or -1 if it cannot be dropped there. */
  landing(col = this.col, isDown = this.isDown) {
    const isFree = ([r, c]) => this.cells[r]?.[c] === EMPTY;
    let row = -1;
    while (this.squares(row + 1, col, isDown).every(isFree)) row += 1;
    return row;
  }

  aim(col, isDown = this.isDown) {
    if (this.landing(col, isDown) < 0) return false;
    Object.assign(this, { col, isDown });
    return true;
  }

  /** To the next column that takes it, turning if it fits there only the other way. */
  shift(step) {
    for (let col = this.col + step; col >= 0 && col < this.cells[0].length; col += step) {
      const isInside = this.isDown || col + this.tiles.length <= this.cells[0].length;
      if (this.aim(col) || (isInside && this.aim(col, !this.isDown))) return;
    }
  }

  turn() {
    if (this.tiles.length === 1) return;
    this.aim(this.col, !this.isDown) || this.aim(this.col - 1, !this.isDown);
  }

  /** To a column that was pointed at. */
  reach(col) {
    this.aim(col) || this.aim(col - 1) || this.aim(col, !this.isDown);
  }
}
