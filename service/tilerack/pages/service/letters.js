// A ruleset's letters: which tiles some typed text means, and how a blank is written.

import { letterOf } from "../common/text.js";

const written = (text) => ([...text].length > 1 ? `[${text}]` : text);

export class Letters {
  /** With no `tiles`, as in a crossword, any letter will do and none has a value. */
  constructor({ tiles = [] }) {
    this.values = new Map(tiles.map(({ letter, value }) => [letter, value]));
    this.inOrder = [...this.values.keys()];
    this.all = this.inOrder.toSorted((a, b) => b.length - a.length);
    // Turkish is the one language whose capitals a browser gets wrong unless it is told.
    this.locale = this.all.includes("İ") ? "tr" : "en";
  }

  /** In upper case, whether it is a blank or not. */
  nameOf(tile) {
    const text = letterOf(tile);
    return (this.all.includes("ẞ") ? text.replaceAll("ß", "ẞ") : text).toLocaleUpperCase(
      this.locale,
    );
  }

  isBlank = (tile) => tile.startsWith("[?") || this.nameOf(tile) !== letterOf(tile);

  pointsOf = (tile) => (this.isBlank(tile) ? "" : (this.values.get(this.nameOf(tile)) ?? ""));

  real = (tile) => written(this.nameOf(tile));

  blank(tile) {
    const name = this.nameOf(tile);
    const lower = name.toLocaleLowerCase(this.locale);
    return written(lower === name ? `?${name}` : lower);
  }

  /** As a move's `tiles` have it. */
  tileOf = ({ letter, blank }) => (blank ? this.blank(letter) : written(letter));

  /** Throws unless all of it is tiles. In QUIXoTE the o is a blank, but not in Quixote. */
  read(text) {
    if (!/\p{Lu}.*\p{Lu}/u.test(text) || /^\P{Ll}*$|\[/u.test(text)) return this.#readReal(text);
    return text.split(/(\p{Ll}+)/u).flatMap((part, at) => {
      const tiles = this.#readReal(part);
      return at % 2 && this.all.length ? tiles.map((tile) => this.blank(tile)) : tiles;
    });
  }

  #readReal(text) {
    if (!this.all.length) {
      if (/\P{L}/u.test(text)) throw new Error(`“${text.match(/\P{L}/u)[0]}” is not a letter.`);
      return [...text.normalize("NFC")].map((letter) => this.nameOf(letter));
    }
    const folded = [...text.normalize("NFC")].map((c) => this.#fold(c)).join("");
    const tiles = [];
    for (let rest = folded; rest; ) {
      const found = this.all.flatMap((x) => [`[${x}]`, x]).find((form) => rest.startsWith(form));
      if (!found) throw new Error(`“${rest.match(/^\[.*?\]|./su)[0]}” is not a tile in this game.`);
      tiles.push(this.real(found));
      rest = rest.slice(found.length);
    }
    return tiles;
  }

  /** Whether more typing could make this a tile of several letters. */
  isBegun = (text) => this.all.some((x) => x.length > 1 && `[${x}`.startsWith(this.#upper(text)));

  #upper = (text) => text.toLocaleUpperCase(this.locale);

  #fold(character) {
    if (!/\p{L}/u.test(character)) return character;
    const upper = this.nameOf(character);
    const isOwn = this.all.some((letter) => letter.includes(upper));
    return isOwn ? upper : upper.normalize("NFD").replace(/\p{M}/gu, "");
  }
}
