// The board that one types on. Each square is a text field, so that a phone brings up its keyboard.

import { byId, element, letterOf } from "./dom.js";

const PREMIUMS = { d: "2L", t: "3L", q: "4L", D: "2W", T: "3W", Q: "4W" };
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const columnName = (col) => (col < 26 ? "" : "A") + String.fromCharCode(65 + (col % 26));
const edge = (text) => element("span", { className: "edge", ariaHidden: "true" }, text);

export class Squares {
  #board = byId("board");
  #fields;
  #tiles = [];
  #lastTyped = null;

  /** `onChange` gets the rows whenever a tile is typed or removed. */
  constructor(ruleset, onChange) {
    this.ruleset = ruleset;
    this.onChange = onChange;
    const { layout, start } = ruleset;
    this.#fields = layout.map((marks, row) => [...marks].map((_, col) => this.#field(row, col)));
    this.#fields[start.row][start.col].tabIndex = 0;
    this.#fields[start.row][start.col].placeholder = "★";
    this.#board.style.setProperty("--cols", layout[0].length + 1);
    this.#board.replaceChildren(
      edge(""),
      ...[...layout[0]].map((_, col) => edge(columnName(col))),
      ...this.#fields.flatMap((fields, row) => [edge(row + 1), ...fields]),
    );
  }

  /** `tiles` is the board, by row and column. `preview` is the new tiles of a move. */
  show(tiles, preview = []) {
    this.#tiles = tiles;
    this.#fields.forEach((fields, row) =>
      fields.forEach((field, col) => {
        const tile = tiles[row]?.[col] ?? ".";
        const played = preview.find((each) => each.row === row && each.col === col);
        if (!field.value.startsWith("[")) field.value = played?.letter ?? this.#upper(letterOf(tile));
        field.className = played ? "new" : tile === "." ? "" : "tile";
        field.classList.toggle("blank", played?.blank ?? this.#isBlank(tile));
        field.classList.toggle("long", field.value.length > 1);
      }),
    );
  }

  #field(row, col) {
    const mark = this.ruleset.layout[row][col];
    const field = element("input", {
      ariaLabel: `${columnName(col)}${row + 1}`,
      placeholder: PREMIUMS[mark] ?? "",
      readOnly: mark === "#",
      tabIndex: -1,
      autocomplete: "off",
      spellcheck: false,
      onfocus: () => this.#enter(field),
      onclick: () => field.select(),
      onkeydown: (event) => this.#press(event, row, col),
      oninput: (event) => this.#type(event, row, col),
    });
    field.dataset.mark = mark;
    return field;
  }

  /** The whole board is one stop for the Tab key. */
  #enter(field) {
    for (const other of this.#fields.flat()) other.tabIndex = other === field ? 0 : -1;
    field.select();
  }

  #press(event, row, col) {
    if (event.key in ARROWS) {
      const [down, across] = ARROWS[event.key];
      this.#fields[row + down]?.[col + across]?.focus();
    } else if (event.key === "Enter") {
      this.#board.classList.toggle("down");
    } else if (event.key === "Backspace" && (this.#tiles[row]?.[col] ?? ".") === ".") {
      if (event.target.value.startsWith("[")) return;
      this.#put(...this.#step(row, col, -1), ".");
    } else if (event.key === "Backspace" || event.key === "Delete") {
      this.#put(row, col, ".");
    } else {
      return;
    }
    event.preventDefault();
  }

  #type({ target: field, data }, row, col) {
    const isBracketed = field.value.includes("[");
    if (isBracketed && !field.value.endsWith("]")) {
      field.value = field.value.slice(field.value.indexOf("["));
      return;
    }
    const typed = isBracketed ? field.value : ([...(data ?? "").trim()].pop() ?? ".");
    field.value = "";
    if (typed === "?") {
      const [r, c] = this.#lastTyped ?? [row, col];
      const tile = this.#tiles[r]?.[c] ?? ".";
      this.#put(r, c, this.#isBlank(tile) ? this.#upper(tile) : this.#lower(tile));
      return;
    }
    this.#lastTyped = [row, col];
    this.#step(row, col, 1);
    this.#put(row, col, this.#upper(typed));
  }

  /** Moves along the typing direction if there is room, and gives the square reached. */
  #step(row, col, distance) {
    const isDown = this.#board.classList.contains("down");
    const [r, c] = isDown ? [row + distance, col] : [row, col + distance];
    this.#fields[r]?.[c]?.focus();
    return this.#fields[r]?.[c] ? [r, c] : [row, col];
  }

  #put(row, col, tile) {
    const tileAt = (r, c) => (r === row && c === col ? tile : (this.#tiles[r]?.[c] ?? "."));
    this.onChange(this.#fields.map((fields, r) => fields.map((_, c) => tileAt(r, c)).join("")));
  }

  // Turkish is the one language whose capitals a browser gets wrong unless it is told.
  #locale = () => (this.ruleset.tiles.some(({ letter }) => letter === "İ") ? "tr" : "en");
  #upper = (text) => text.toLocaleUpperCase(this.#locale());
  #lower = (text) => text.toLocaleLowerCase(this.#locale());
  #isBlank = (tile) => tile.startsWith("[?") || tile !== this.#upper(tile);
}
