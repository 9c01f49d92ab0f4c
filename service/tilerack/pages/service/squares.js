// Draws a board. One text field lies over the chosen square, so that a phone shows its keyboard.

import { element } from "../common/dom.js";
import { EMPTY } from "../common/text.js";
import { Letters } from "./letters.js";
import { columnName, rowName, squareName } from "./position.js";

const PREMIUMS = { d: "2L", t: "3L", q: "4L", D: "2W", T: "3W", Q: "4W" };

const edge = (text) => element("span", { className: "edge", ariaHidden: "true" }, text);

export class Squares {
  cells = [];
  doubted = []; // Squares that stay marked, whatever is shown.
  field = element("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
  });
  #spans = [];
  #shape = "";

  constructor(root) {
    this.root = root;
    this.field.setAttribute("autocorrect", "off");
    this.field.addEventListener("focus", () => this.field.select());
  }

  /** Whether the board has changed its shape or its labels. */
  setRuleset(ruleset) {
    const { layout, start } = ruleset;
    this.layout = layout;
    this.start = start;
    this.letters = new Letters(ruleset);
    const shape = JSON.stringify([layout, start, rowName(0)]);
    if (shape === this.#shape) return false;
    this.#shape = shape;
    this.#spans = layout.map((marks, row) => [...marks].map((mark, col) => square(mark, row, col)));
    this.root.style.setProperty("--cols", layout[0].length + 1);
    // The field stays where it is, and so keeps the focus.
    for (const span of this.root.querySelectorAll("span")) span.remove();
    if (!this.field.isConnected) this.root.append(this.field);
    this.field.before(
      edge(""),
      ...[...layout[0]].map((_, col) => edge(columnName(col))),
      ...this.#spans.flatMap((spans, row) => [edge(rowName(row)), ...spans]),
    );
    return true;
  }

  /** `laid` maps a class, such as "new", to tiles as a move has them, which lie over the cells. */
  show(cells, laid = {}) {
    this.cells = cells;
    for (const [row, tiles] of cells.entries()) {
      for (const [col, tile] of tiles.entries()) this.#paint(row, col, tile, "tile");
    }
    for (const [className, tiles] of Object.entries(laid)) {
      for (const each of tiles)
        this.#paint(each.row, each.col, this.letters.tileOf(each), className);
    }
    this.mark(this.doubted, "doubted");
  }

  mark(squares, className) {
    for (const { row, col } of squares) this.#spans[row]?.[col]?.classList.add(className);
  }

  unmark(className) {
    for (const span of this.#spans.flat()) span.classList.remove(className);
  }

  /** As in a crossword. They last until the cells are next shown. */
  number(numbered) {
    for (const { row, col, number } of numbered) this.#spans[row][col].dataset.number = number;
  }

  /** After a dialog, Chromium may leave the field with the focus but no caret, and so deaf. */
  focus() {
    this.field.focus({ preventScroll: true });
    this.field.select();
  }

  point({ row, col, isDown }) {
    const tile = this.cells[row]?.[col] ?? EMPTY;
    const held = tile === EMPTY ? "empty" : this.letters.nameOf(tile);
    this.field.style.gridArea = `${row + 2} / ${col + 2} / span 1 / span 1`;
    this.field.className = isDown ? "down" : "";
    this.field.ariaLabel = `${squareName(row, col)}, ${held}, typing ${isDown ? "down" : "across"}`;
  }

  #paint(row, col, tile, className) {
    const span = this.#spans[row][col];
    const isStart = this.letters.all.length && row === this.start.row && col === this.start.col;
    const name = tile === "#" ? "" : this.letters.nameOf(tile);
    span.textContent = name;
    span.dataset.value = name && this.letters.pointsOf(tile);
    span.dataset.number = "";
    span.dataset.label = isStart ? "★" : (PREMIUMS[span.dataset.mark] ?? "");
    span.className = name ? className : "";
    span.classList.toggle("blank", this.letters.isBlank(tile));
    span.classList.toggle("long", name.length > 1);
  }
}

function square(mark, row, col) {
  const span = element("span");
  Object.assign(span.dataset, { mark, row, col, square: squareName(row, col) });
  return span;
}
