// Typing on a board. Only whole tiles of the game ever reach the cells, each on its own square.

import { EMPTY } from "../common/text.js";
import { squareName } from "./position.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Typist {
  #cursor = { row: 0, col: 0, isDown: false };
  #typed = []; // The squares typed since the cursor was put down, each with what it held before.

  /**
   * The `owner` has `edit(cells)` and `refuse(text)`. It may have `isFixed(row, col)`, for tiles
   * that cannot be changed; `vet(tile, cells)`, which gives the tile to lay or throws; `keys`, with
   * what other characters do; `onMove()`; and `takesBackOnTap`.
   */
  constructor(squares, directionButton, owner) {
    this.squares = squares;
    this.directionButton = directionButton;
    this.owner = { isFixed: () => false, vet: (tile) => tile, keys: {}, ...owner };
    const { root, field } = squares;
    let wasFocused, isTouch;
    root.addEventListener("pointerdown", ({ pointerType }) => {
      wasFocused = document.activeElement === field;
      isTouch = pointerType === "touch";
    });
    root.onmousedown = (event) => event.target === field || event.preventDefault();
    root.onclick = ({ target }) => {
      if (field.disabled || !(target === field || target.dataset.square)) return;
      if (target !== field) this.moveTo(Number(target.dataset.row), Number(target.dataset.col));
      const { row, col } = this.#cursor;
      const isLaid = squares.cells[row][col] !== EMPTY && !this.owner.isFixed(row, col);
      if (isTouch && isLaid && this.owner.takesBackOnTap) return this.#delete();
      if (target === field && wasFocused) this.turn();
      squares.focus();
    };
    field.onkeydown = (event) => this.#press(event);
    field.oninput = ({ isComposing }) => this.#read(isComposing);
    field.addEventListener("compositionend", () => this.#read(false));
    field.onblur = () => (field.value = "");
    directionButton.onclick = () => this.turn();
    directionButton.onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
  }

  get cursor() {
    return { ...this.#cursor };
  }

  /** Call it whenever the cells have been drawn. */
  follow(isNewBoard) {
    if (isNewBoard) this.moveTo(this.squares.start.row, this.squares.start.col);
    const isKept = ({ row, col, tile }) => this.squares.cells[row][col] === tile;
    const undone = this.#typed.findIndex((each) => !isKept(each));
    if (undone >= 0) {
      const [{ row, col }] = this.#typed.splice(undone);
      Object.assign(this.#cursor, { row, col });
    }
    this.#point();
  }

  moveTo(row, col) {
    if (this.squares.cells[row]?.[col] === undefined) return;
    Object.assign(this.#cursor, { row, col });
    this.#typed = [];
    this.squares.field.value = "";
    this.#point();
  }

  turn() {
    this.#cursor.isDown = !this.#cursor.isDown;
    this.moveTo(this.#cursor.row, this.#cursor.col);
  }

  /** All of the text, or none of it. A tile that `isNew` is never one that is there already. */
  type(text, { isNew = false, isBlank = false } = {}) {
    this.#try(() => {
      const { letters, layout } = this.squares;
      const cells = structuredClone(this.squares.cells);
      const typed = [...this.#typed];
      let { row, col } = typed.length ? this.#step(typed.at(-1), 1) : this.#cursor;
      for (const wanted of letters.read(text)) {
        const name = letters.nameOf(wanted);
        const isThere = () => !isNew && letters.nameOf(cells[row]?.[col] ?? EMPTY) === name;
        while (this.owner.isFixed(row, col) && !isThere())
          ({ row, col } = this.#step({ row, col }, 1));
        const before = cells[row]?.[col];
        if (before === undefined) throw new Error("That runs past the edge of the board.");
        if (layout[row][col] === "#") throw new Error(`${squareName(row, col)} is blocked.`);
        if (!isThere()) {
          cells[row][col] = EMPTY;
          cells[row][col] = this.owner.vet(isBlank ? letters.blank(wanted) : wanted, cells);
        }
        typed.push({ row, col, before, tile: cells[row][col] });
        ({ row, col } = this.#step({ row, col }, 1));
      }
      const next = cells[row]?.[col] === undefined ? typed.at(-1) : { row, col };
      this.moveTo(next.row, next.col);
      this.#typed = typed;
      this.#edit(cells);
    });
  }

  /** The tile that was just typed, or else the chosen one. */
  toggleBlank() {
    this.#try(() => {
      const { cells, letters } = this.squares;
      const square = this.#typed.at(-1) ?? { ...this.#cursor };
      const tile = cells[square.row][square.col];
      if (tile === EMPTY || this.owner.isFixed(square.row, square.col))
        throw new Error("Choose a tile first.");
      const others = this.#with(square, EMPTY);
      const changed = this.owner.vet(
        letters.isBlank(tile) ? letters.real(tile) : letters.blank(tile),
        others,
      );
      square.tile = changed;
      this.#edit(this.#with(square, changed));
    });
  }

  /** Takes back what was just typed, or else the chosen tile. It never takes one unseen. */
  #backspace() {
    const last = this.#typed.pop();
    const { row, col } = last ?? this.#cursor;
    if (last) {
      Object.assign(this.#cursor, { row, col });
      this.#edit(this.#with(last, last.before));
    } else if (this.squares.cells[row][col] === EMPTY || this.owner.isFixed(row, col)) {
      const back = this.#step(this.#cursor, -1);
      this.moveTo(back.row, back.col);
    } else {
      this.#delete();
    }
  }

  #delete() {
    const { row, col } = this.#cursor;
    if (!this.owner.isFixed(row, col) && this.squares.cells[row][col] !== "#")
      this.#edit(this.#with(this.#cursor, EMPTY));
  }

  #press(event) {
    const { key, target } = event;
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS)
      this.moveTo(this.#cursor.row + ARROWS[key][0], this.#cursor.col + ARROWS[key][1]);
    else if (key === "Enter") (this.owner.submit ?? (() => this.turn()))();
    else if (key === "Backspace" && !target.value) this.#backspace();
    else if (key === "Delete") this.#delete();
    else return;
    event.preventDefault();
  }

  /** A dead key or an open bracket waits in the field, which is never part of the board. */
  #read(isComposing) {
    const { field, letters } = this.squares;
    const text = field.value;
    if (!text || letters.isBegun(text) || (isComposing && !/[\p{Lu}\p{Ll}]$/u.test(text))) return;
    field.value = "";
    if (Object.hasOwn(this.owner.keys, text)) this.owner.keys[text]();
    else if (text === "?") this.toggleBlank();
    else if (text.trim()) this.type(this.#joined(text.trim()));
    else this.turn();
  }

  /** C and then H make the one tile CH in a game that has it, as they do when pasted. */
  #joined(text) {
    const { letters } = this.squares;
    const last = this.#typed.at(-1);
    const both = last && letters.nameOf(last.tile) + letters.nameOf(text);
    if (!letters.all.includes(both) || this.owner.isFixed(last.row, last.col)) return text;
    this.#backspace();
    return both;
  }

  /** The cells change at once, so that the next key builds on this one. */
  #edit(cells) {
    this.squares.cells = cells;
    this.owner.edit(cells);
    this.#point();
  }

  #try(work) {
    try {
      work();
    } catch (error) {
      this.owner.refuse(error.message);
    }
  }

  #with({ row, col }, tile) {
    return this.squares.cells.with(row, this.squares.cells[row].with(col, tile));
  }

  #step({ row, col }, distance) {
    return this.#cursor.isDown ? { row: row + distance, col } : { row, col: col + distance };
  }

  #point() {
    this.squares.point(this.#cursor);
    this.directionButton.textContent = this.#cursor.isDown ? "Down ↓" : "Across →";
    this.owner.onMove?.();
  }
}
