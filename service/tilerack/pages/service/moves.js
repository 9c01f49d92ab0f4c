// The Board tab's table of moves, and the preview of one, with its endgame's line.

import { byId, element, onClick, reveal } from "../common/dom.js";
import { rove } from "./roving.js";
import { tellLeftovers, tellSpread } from "./turns.js";
import { nameMove, percent, signed } from "./wording.js";

const COLUMNS = {
  score: ["Score", String],
  equity: ["Equity", (equity) => equity.toFixed(1)],
  win: ["Win", percent],
  spread: ["Spread", signed],
};

export class MoveList {
  /** @type {Answer<"analyze">["moves"]} */
  #moves = [];
  #chosen = null;
  #step = 0;
  #lines = new Map(); // By move, the turns of its line, once they have been looked at.

  /** @param {import("./tab.js").Tab} tab */
  constructor(tab, squares, play) {
    this.tab = tab;
    this.squares = squares;
    byId("moves").tabIndex = -1;
    onClick("play-move", () => this.#chosen && play(this.#turns.slice(0, this.#step + 1)));
    byId("line-back").onclick = () => this.#goTo(this.#step - 1);
    byId("line-on").onclick = () => this.#goTo(this.#step + 1);
  }

  get #turns() {
    return this.#lines.get(this.#chosen) ?? [];
  }

  clear() {
    this.show([], null);
  }

  show(moves, position, lead = 0) {
    // The table holds the focus for as long as its buttons are away.
    const held = document.activeElement;
    const hadFocus = held.matches("#moves, #moves *, #line-back, #line-on");
    if (hadFocus) byId("moves").focus({ preventScroll: true });
    this.lead = lead;
    this.#moves = moves;
    this.position = position;
    this.#lines = new Map(moves.map((move) => [move, [move]]));
    const fields = Object.keys(COLUMNS).filter((field) => field in (moves[0] ?? {}));
    const shown = fields.filter((field) => field !== "equity" || !fields.includes("win"));
    const number = (tag, text) => element(tag, { className: "number" }, text);
    const headings = shown.map((field) => number("th", COLUMNS[field][0]));
    const row = (move, rank) =>
      element(
        "tr",
        { onclick: () => this.#pick(rank) },
        element("td", {}, element("button", { onfocus: () => this.choose(rank) }, move.notation)),
        ...shown.map((field) => number("td", COLUMNS[field][1](move[field]))),
        element("td", {}, move.leave),
      );
    const head = element(
      "tr",
      {},
      element("th", {}, "Move"),
      ...headings,
      element("th", {}, "Leave"),
    );
    byId("moves").tHead.replaceChildren(...(moves.length ? [head] : []));
    byId("moves").tBodies[0].replaceChildren(...moves.map(row));
    this.choose(null);
    if (hadFocus) byId("moves").querySelector("button")?.focus({ preventScroll: true });
  }

  choose(rank) {
    if (this.#chosen !== this.#moves[rank]) this.#step = 0;
    this.#chosen = this.#moves[rank] ?? null;
    for (const [at, button] of byId("moves").querySelectorAll("button").entries()) {
      button.ariaPressed = at === rank;
    }
    rove(byId("moves"), byId("moves").querySelector("[aria-pressed=true]"));
    this.#draw();
  }

  /** On a phone the board may be off the screen. */
  #pick(rank) {
    this.choose(rank);
    reveal(this.squares.root);
  }

  #goTo(step) {
    const move = this.#chosen;
    if (!move?.line?.[step]) return;
    this.tab.look(async (ask) => {
      const turns = this.#lines.get(move);
      let position = { ...this.position, lower_case: "blank" };
      for (const [at, play] of turns[step] ? [] : move.line.entries()) {
        const verdict = await ask({ path: "check", body: { ...position, play } });
        turns[at] = verdict.move;
        position = { ...position, board: verdict.after.board };
      }
      if (move !== this.#chosen) return;
      this.#step = step;
      this.#draw();
    });
  }

  #draw() {
    const move = this.#chosen;
    const line = move?.line ?? [];
    const tiles = this.#turns.map((turn) => turn.tiles ?? []);
    this.squares.show(this.squares.cells, {
      tile: tiles.slice(0, this.#step).flat(),
      new: tiles[this.#step] ?? [],
    });
    byId("play-move").ariaDisabled = !move;
    byId("line-back").hidden = byId("line-on").hidden = line.length < 2;
    byId("line-back").ariaDisabled = this.#step === 0;
    byId("line-on").ariaDisabled = this.#step === line.length - 1;
    const turn = this.#turns[this.#step];
    const told = turn?.tiles
      ? `${turn.notation} for ${turn.score}`
      : turn && nameMove(turn.notation);
    const whose = `${this.#step + 1}/${line.length} ${this.#step % 2 ? "They" : "You"}: `;
    byId("preview").textContent = turn ? (line.length > 1 ? whose : "") + told : "";
    byId("standing").textContent = line.length ? this.#standing(line.length) : "";
  }

  /** After the turn that is shown, and after the last, what the leftover tiles do. */
  #standing(turnCount) {
    const gains = this.#turns.map(({ score }, at) => (at % 2 ? -score : score));
    const lead = gains.slice(0, this.#step + 1).reduce((sum, gain) => sum + gain, this.lead);
    const now = lead ? `You ${lead > 0 ? "lead" : "trail"} by ${Math.abs(lead)}.` : "It is level.";
    if (this.#step < turnCount - 1) return now;
    const { spread } = this.#chosen;
    return `${now} ${tellLeftovers(spread - lead)}: ${tellSpread(spread)}.`;
  }
}
